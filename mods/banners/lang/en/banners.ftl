rules =
    Click a troop, then a hex to move it, then a foe to strike. Drag a card onto the field.

    A move ends on an orange hex, beside a foe. Each friend beside the foe, archers apart, adds 1 to a blow.

    Villages score each turn, and broken foes score 2. Reach { $goal } and be ahead when the round ends.
round = Round { $round } of { $rounds }
points = { $points } of { $goal }, { $villages ->
    [0] no villages
    [one] 1 village
   *[other] { $villages } villages
}
your-turn = Your turn
their-turn = Their turn
orders = { $orders ->
    [0] No orders left
    [one] 1 order left
   *[other] { $orders } orders left
}{ $cards ->
    [0] .
   *[other] , and a card to play.
}
end-turn = End turn
odds = { $taken ->
    [0] Deal { $dealt }
   *[other] Deal { $dealt }, take { $taken }
}
victory = { $who } wins in round { $round }!
draw = Night falls on a drawn battle.
again = Fight again

## News

struck = { $troop } against { $foe }: { $men ->
    [one] 1 falls
   *[other] { $men } fall
}.
broken = { $troop } broken, for { $points } points!
played = Card: { $card }.
harvest = { $villages ->
    [one] A village yields 1 point.
   *[other] { $villages } villages yield { $villages } points.
}

## Refusals

not-your-turn = It is not your turn.
marching = Wait for the march to end.
not-yours = Choose one of your own troops first.
spent = They have struck, and can do no more this turn.
no-orders = You have no orders left. End your turn.
no-way = They cannot get there this turn.
no-blow = That foe is out of reach. Move closer first.
one-card = You may play one card in a turn.

## Troops

spears = Spears
spears-text = Move 2 and strike for 2. They deal 2 back.
archers = Archers
archers-text = Move 2 and shoot 3 hexes for 2. Foes slip past them.
riders = Riders
riders-text = Move 4 and strike for 3. They deal 1 back.
captain = Captain
captain-text = Moves 3, strikes for 3 and deals 2 back. Worth 6 points to the foe.

## Ground

meadow = Meadow
meadow-text = Open ground.
wood = Wood
wood-text = Costs 2 to enter, softens blows by 1 and stops arrows.
hill = Hill
hill-text = As a wood, and archers on it shoot 1 hex farther.
river = River
river-text = Nobody can cross it.
ford = Ford
ford-text = Costs 2 to enter. Troops in it take 1 more from each blow.
village = Village
village-text = Scores 1 each turn for whoever stopped here last. Softens blows by 1.
palisade = Palisade
palisade-text = Softens blows by 2.

## Cards

volley = Volley
volley-text = Deal 2 to a foe within 3 hexes of any of your troops.
rally = Rally
rally-text = One of your wounded troops regains 3.
charge = Charge
charge-text = A troop with no order yet gets +2 to its move and its blow.
feint = Feint
feint-text = A troop with no order yet gets a free one, and slips past foes.
stakes = Stakes
stakes-text = Raise a palisade round one of your troops on a meadow.
levy = Levy
levy-text = Raise 3 spears in an empty village that you hold.
