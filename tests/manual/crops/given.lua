game { tick_rate = 10, start = function() end }
