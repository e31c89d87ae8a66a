//! Hexes through the Lua API. The algorithms themselves are held to a reference in `engine/grid`.

use moonkeep_sim::scene::{Event, Modifiers, Point, Rect, Scene, point};

use crate::{ask, assert_fails, pond, started, through_json};

const CELLS: [&str; 2] = ["hex_rows", "hex_columns"];

/// A field of 14×13 with rock on a fifth of it, and whatever else `start` makes.
fn field(cells: &str, rest: &str, start: &str) -> String {
    format!(
        r#"layer "rock" {{}}
        navigation "walk" {{ blocked_by = "rock" }}
        navigation "wade" {{ reads = "rock", step = function(_, _, x, y) return grid.get("rock", x, y) == 0 end }}
        vision "eyes" {{ blocked_by = "rock" }}
        prototype "stone" {{}}
        {rest}
        game {{ cells = "{cells}", start = function()
          grid.resize(14, 13)
          for _ = 1, 36 do grid.set("rock", math.random(0, 13), math.random(0, 12), 1) end
          {start}
        end }}"#
    )
}

#[test]
fn distance_and_neighbours_are_as_the_manual_says() {
    let listed = "(function(cells) local out = {} for i, c in ipairs(cells) do out[i] = c.x .. ',' .. c.y end \
        return table.concat(out, ' ') end)";
    for (cells, around, distance) in [
        ("squares", "4,3 3,4 2,3 3,2", "7"),
        ("hex_rows", "4,3 4,4 3,4 2,3 3,2 4,2", "6"),
        ("hex_columns", "4,4 3,4 2,4 2,3 3,2 4,3", "5"),
    ] {
        let mut game = started(&field(cells, "", ""));
        assert!(ask(&mut game, &format!("{listed}(grid.neighbours(3, 3))")).contains(around), "{cells}");
        assert_eq!(ask(&mut game, "#grid.neighbours(0, 0)"), "2");
        assert_eq!(ask(&mut game, "grid.distance(0, 0, 4, 3)"), distance);
    }
    let mut game = started(&field("squares", "", ""));
    assert_eq!(ask(&mut game, "grid.distance(0, 0, 4, 3, 8) * 10 + #grid.neighbours(3, 3, 8)"), "48");
    assert_fails("navigation 'walk' { directions = 6 } --!\ngame {}", &["6 directions", "hex_rows"]);
    assert_fails("local far = grid.distance(0, 0, 1, 1) --!\ngame {}", &["while loading"]);
}

#[test]
fn every_search_on_hexes_counts_the_same_steps() {
    let start = r#"local ALL, stones = ANY, {}
        for index = 1, 12 do
          stones[index] = world.spawn("stone", { x = math.random(0, 13), y = math.random(0, 12) })
        end
        for _, stone in ipairs(stones) do
          local x, y = stone:cell()
          local near, closest = 0, nil
          for _, other in ipairs(stones) do
            local to_x, to_y = other:cell()
            local steps = grid.distance(x, y, to_x, to_y)
            assert(stone:distance(other) == steps)
            if other ~= stone and steps <= 4 then
              near = near + 1
              if not closest or steps < stone:distance(closest) then closest = other end
            end
            if grid.open("walk", x, y) then
              local _, walked = grid.path("walk", x, y, to_x, to_y)
              local _, waded = grid.path("wade", x, y, to_x, to_y)
              local route = grid.search(x, y, {
                step = function(_, _, a, b) return grid.get("rock", a, b) == 0 end,
                goal = function(a, b) return a == to_x and b == to_y end,
              })
              assert(walked == waded and walked == (route and #route - 1))
            end
          end
          assert(#stone:within(ALL, 4) == near and stone:nearest(ALL, 4) == closest)
        end
        local tip = world.spawn("stone", { x = 20, y = 20 })
        for _ = 1, 200 do
          tip:set_position(18 + 4 * math.random(), 18 + 4 * math.random())
          assert(world.at(tip:cell())[1] == tip and world.at(tip:position())[1] == tip)
        end"#;
    for cells in CELLS {
        started(&field(cells, "local ANY = query {}", start));
    }
}

#[test]
fn a_crowd_crosses_hexes_step_by_step_and_a_save_goes_on_alike() {
    let rest = r#"local log = state { arrived = 0, last = {} }
        for index, radius in ipairs { 0, 0.3, 0.45 } do
          prototype("walker" .. index) {
            mover = { navigation = "walk", speed = 4, radius = radius }, sight = { vision = "eyes", radius = 3 },
          }
        end
        on("entered_cell", function(at, walker)
          local last = log.last[walker.id]
          assert(grid.distance(last.x, last.y, at.x, at.y) == 1 and grid.get("rock", at.x, at.y) == 0)
          assert(grid.visible(1, at.x, at.y))
          log.last[walker.id] = { x = at.x, y = at.y }
        end)
        on("arrived", function(_, walker)
          assert(walker:distance(log.x, log.y) <= grid.flood("walk", log.x, log.y)[27].cost + 2)
          log.arrived = log.arrived + 1
          if log.arrived == 27 then world.finish "all there" end
        end)"#;
    let start = r#"local cells, crowd = grid.flood("walk", grid.nearest_open("walk", 1, 1)), {}
        for index = 1, 27 do
          local cell = cells[index]
          crowd[index] = world.spawn("walker" .. index % 3 + 1, { x = cell.x, y = cell.y, team = 1 })
          log.last[crowd[index].id] = { x = cell.x, y = cell.y }
        end
        log.x, log.y = cells[#cells].x, cells[#cells].y
        world.move_group(crowd, log.x, log.y)"#;
    for cells in CELLS {
        let lua = field(cells, rest, start);
        let mut game = started(&lua);
        (0..37).for_each(|_| game.tick().unwrap());
        let mut twin = through_json(&game, pond(&lua));
        for _ in 0..300 {
            game.tick().unwrap();
            twin.tick().unwrap();
        }
        assert_eq!(game.snapshot().unwrap().to_bytes(), twin.snapshot().unwrap().to_bytes());
        assert!(ask(&mut game, "world.outcome()").contains("all there"), "{cells}");
    }
}

#[test]
fn a_click_near_any_corner_of_a_hex_finds_that_hex() {
    let rest = r#"input "click" { on_click = function(me, click) me:toast(click.cell_x .. " " .. click.cell_y) end }"#;
    for cells in CELLS {
        let (game, mut scene) = (started(&field(cells, rest, "")), Scene::default());
        scene.begin(&game, 0.0, Modifiers::default());
        scene.draw(&game, Rect::new(Point::default(), point(800.0, 600.0)), 0.0);
        for (x, y) in [(0, 0), (4, 5), (5, 4), (7, 7)] {
            let at = point(x as f32, y as f32);
            for corner in scene.camera().hexagon(at) {
                let at = corner.lerp(scene.camera().to_screen(at), 0.05);
                scene.input(&game, Event::Click { at, right: false, double: false });
                assert_eq!(
                    format!("{:?}", scene.take_requests()),
                    format!("[Toast(\"{x} {y}\")]"),
                    "{cells}"
                );
            }
        }
    }
}
