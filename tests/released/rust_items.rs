//! Every Rust item that the first release exported, used with the types that it had. This only has to compile.
//! It was made from rustdoc's description of that release.
#![allow(clippy::all, dead_code, deprecated, unused)]

use {moonkeep_annexes as annexes, moonkeep_art as art, moonkeep_editor as editor, moonkeep_grid as grid};
use {moonkeep_net as net, moonkeep_sim as sim, moonkeep_view as view};

mod of_grid {
use super::*;
fn is_area(it: &grid::Area) { let grid::Area { min, max } = it; let _: &grid::Cell = min; let _: &grid::Cell = max; }
fn area_between(a: grid::Cell, b: grid::Cell) { let _: grid::Area = grid::Area::between(a, b); }
fn area_around(a: grid::Cell, b: i32) { let _: grid::Area = grid::Area::around(a, b); }
fn area_grown(a: grid::Area, b: i32) { let _: grid::Area = grid::Area::grown(a, b); }
fn area_intersection(a: grid::Area, b: grid::Area) { let _: grid::Area = grid::Area::intersection(a, b); }
fn area_union(a: grid::Area, b: grid::Area) { let _: grid::Area = grid::Area::union(a, b); }
fn area_is_empty(a: grid::Area) { let _: bool = grid::Area::is_empty(a); }
fn area_contains(a: grid::Area, b: grid::Cell) { let _: bool = grid::Area::contains(a, b); }
fn area_closest(a: grid::Area, b: grid::Cell) { let _: grid::Cell = grid::Area::closest(a, b); }
fn area_cells(a: grid::Area) { let _ = grid::Area::cells(a); }
fn area_border(a: grid::Area) { let _ = grid::Area::border(a); }
fn traits_of_area() where grid::Area: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_cell(it: &grid::Cell) { let grid::Cell { x, y } = it; let _: &i32 = x; let _: &i32 = y; }
fn cell_new(a: i32, b: i32) { let _: grid::Cell = grid::Cell::new(a, b); }
fn cell_dot(a: grid::Cell, b: grid::Cell) { let _: i64 = grid::Cell::dot(a, b); }
fn cell_cross(a: grid::Cell, b: grid::Cell) { let _: i64 = grid::Cell::cross(a, b); }
fn cell_length_squared(a: grid::Cell) { let _: u64 = grid::Cell::length_squared(a); }
fn cell_centre(a: grid::Cell) { let _: grid::Point = grid::Cell::centre(a); }
fn cell_chebyshev(a: grid::Cell) { let _: u32 = grid::Cell::chebyshev(a); }
fn traits_of_cell() where grid::Cell: Clone + Copy + Default + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_footprint(it: &grid::Footprint) { let grid::Footprint { origin, size } = it; let _: &grid::Point = origin; let _: &grid::Size = size; }
fn footprint_far(a: grid::Footprint) { let _: grid::Point = grid::Footprint::far(a); }
fn footprint_area(a: grid::Footprint) { let _: grid::Area = grid::Footprint::area(a); }
fn footprint_gap(a: grid::Footprint, b: grid::Footprint) { let _: grid::Point = grid::Footprint::gap(a, b); }
fn footprint_distance_squared(a: grid::Footprint, b: grid::Footprint) { let _: u64 = grid::Footprint::distance_squared(a, b); }
fn traits_of_footprint() where grid::Footprint: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
const _: u32 = grid::MAX_CELLS;
const _: i32 = grid::MAX_COORDINATE;
const _: u32 = grid::MAX_SIDE;
const _: i32 = grid::ONE;
fn is_point(it: &grid::Point) { let grid::Point { x, y } = it; let _: &i32 = x; let _: &i32 = y; }
fn point_new(a: i32, b: i32) { let _: grid::Point = grid::Point::new(a, b); }
fn point_dot(a: grid::Point, b: grid::Point) { let _: i64 = grid::Point::dot(a, b); }
fn point_cross(a: grid::Point, b: grid::Point) { let _: i64 = grid::Point::cross(a, b); }
fn point_length_squared(a: grid::Point) { let _: u64 = grid::Point::length_squared(a); }
fn point_cell(a: grid::Point) { let _: grid::Cell = grid::Point::cell(a); }
fn point_in_range(a: grid::Point) { let _: bool = grid::Point::in_range(a); }
fn point_clamped(a: grid::Point) { let _: grid::Point = grid::Point::clamped(a); }
fn point_length(a: grid::Point) { let _: u32 = grid::Point::length(a); }
fn point_with_length(a: grid::Point, b: u32) { let _: grid::Point = grid::Point::with_length(a, b); }
fn point_scaled(a: grid::Point, b: u32, c: u32) { let _: grid::Point = grid::Point::scaled(a, b, c); }
fn traits_of_point() where grid::Point: Clone + Copy + Default + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_size(it: &grid::Size) { let grid::Size { width, height } = it; let _: &u32 = width; let _: &u32 = height; }
fn size_unit_constant() { let _ = grid::Size::UNIT; }
fn size_new(a: u32, b: u32) { let _: grid::Size = grid::Size::new(a, b); }
fn size_is_allowed(a: grid::Size) { let _: bool = grid::Size::is_allowed(a); }
fn size_count(a: grid::Size) { let _: usize = grid::Size::count(a); }
fn size_contains(a: grid::Size, b: grid::Cell) { let _: bool = grid::Size::contains(a, b); }
fn size_index(a: grid::Size, b: grid::Cell) { let _: Option<usize> = grid::Size::index(a, b); }
fn size_offset(a: grid::Size, b: grid::Cell) { let _: usize = grid::Size::offset(a, b); }
fn size_cell(a: grid::Size, b: usize) { let _: grid::Cell = grid::Size::cell(a, b); }
fn size_area(a: grid::Size) { let _: grid::Area = grid::Size::area(a); }
fn traits_of_size() where grid::Size: Clone + Copy + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn call_root(a: u64) { let _: u32 = grid::root(a); }
fn is_id_map<T>(it: &grid::IdMap<T>) { let grid::IdMap { .. } = it; }
fn id_map_len<T>(a: &grid::IdMap<T>) { let _: usize = grid::IdMap::len(a); }
fn id_map_is_empty<T>(a: &grid::IdMap<T>) { let _: bool = grid::IdMap::is_empty(a); }
fn id_map_get<T>(a: &grid::IdMap<T>, b: u32) { let _: Option<&T> = grid::IdMap::get(a, b); }
fn id_map_get_mut<T>(a: &mut grid::IdMap<T>, b: u32) { let _: Option<&mut T> = grid::IdMap::get_mut(a, b); }
fn id_map_address<T>(a: &grid::IdMap<T>, b: u32) { let _: *const u8 = grid::IdMap::address(a, b); }
fn id_map_insert<T>(a: &mut grid::IdMap<T>, b: u32, c: T) { let _ = grid::IdMap::insert(a, b, c); }
fn id_map_remove<T>(a: &mut grid::IdMap<T>, b: u32) { let _: Option<T> = grid::IdMap::remove(a, b); }
fn id_map_iter<T>(a: &grid::IdMap<T>) { let _ = grid::IdMap::iter(a); }
fn is_index(it: &grid::Index) { let grid::Index { .. } = it; }
fn index_get(a: &grid::Index, b: u32) { let _: Option<&grid::Listing> = grid::Index::get(a, b); }
fn index_position(a: &grid::Index, b: u32) { let _: Option<grid::Point> = grid::Index::position(a, b); }
fn index_insert(a: &mut grid::Index, b: u32, c: grid::Listing) { let _ = grid::Index::insert(a, b, c); }
fn index_remove(a: &mut grid::Index, b: u32) { let _: Option<grid::Listing> = grid::Index::remove(a, b); }
fn index_set_position(a: &mut grid::Index, b: u32, c: grid::Point) { let _: Option<grid::Point> = grid::Index::set_position(a, b, c); }
fn index_nearest(a: &grid::Index, b: grid::Footprint, c: u32, d: grid::Sieve<'_>, e: impl Fn(u32) -> bool) { let _: Option<u32> = grid::Index::nearest(a, b, c, d, e); }
fn index_forecast(a: &grid::Index, b: u32, c: impl Fn(*const u8)) { let _: Option<u32> = grid::Index::forecast(a, b, c); }
fn index_within(a: &grid::Index, b: grid::Footprint, c: u32, d: grid::Sieve<'_>, e: impl FnMut(u32, u64)) { let _ = grid::Index::within(a, b, c, d, e); }
fn index_around(a: &grid::Index, b: grid::Point, c: grid::Point, d: u32, e: grid::Sieve<'_>, f: impl FnMut(u32, grid::Footprint)) { let _ = grid::Index::around(a, b, c, d, e, f); }
fn traits_of_index() where grid::Index: Clone + Default + Send + std::fmt::Debug {}
fn is_listing(it: &grid::Listing) { let grid::Listing { footprint, team, shape, hidden } = it; let _: &grid::Footprint = footprint; let _: &u8 = team; let _: &u32 = shape; let _: &bool = hidden; }
fn traits_of_listing() where grid::Listing: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
const _: u32 = grid::MAX_SHAPE;
fn is_layer(it: &grid::Layer) { let grid::Layer { .. } = it; }
fn layer_filled(a: grid::Size, b: i32) { let _: grid::Layer = grid::Layer::filled(a, b); }
fn layer_size(a: &grid::Layer) { let _: grid::Size = grid::Layer::size(a); }
fn layer_cells(a: &grid::Layer) { let _: &[i32] = grid::Layer::cells(a); }
fn layer_get(a: &grid::Layer, b: grid::Cell) { let _: i32 = grid::Layer::get(a, b); }
fn layer_set(a: &mut grid::Layer, b: usize, c: i32) { let _: bool = grid::Layer::set(a, b, c); }
fn layer_resize(a: &mut grid::Layer, b: grid::Size) { let _ = grid::Layer::resize(a, b); }
fn layer_map(a: &mut grid::Layer, b: impl FnMut(i32) -> i32) { let _ = grid::Layer::map(a, b); }
fn traits_of_layer() where grid::Layer: Clone + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_runs(it: &grid::Runs) { let grid::Runs { .. } = it; }
fn runs_of(a: &grid::Layer) { let _: grid::Runs = grid::Runs::of(a); }
fn runs_to_layer(a: &grid::Runs) { let _: grid::Layer = grid::Runs::to_layer(a); }
fn runs_weight(a: &grid::Runs) { let _: usize = grid::Runs::weight(a); }
fn traits_of_runs() where grid::Runs: Clone + Send + std::fmt::Debug {}
fn is_obstacle(it: &grid::Obstacle) { let _ = it; }
fn obstacle_new(a: bool, b: i32) { let _: grid::Obstacle = grid::Obstacle::new(a, b); }
fn obstacle_is_solid(a: grid::Obstacle) { let _: bool = grid::Obstacle::is_solid(a); }
fn traits_of_obstacle() where grid::Obstacle: Clone + Copy + Default + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_obstacles(it: &grid::Obstacles) { let grid::Obstacles { .. } = it; }
fn obstacles_new(a: grid::Size, b: impl FnMut(grid::Cell) -> grid::Obstacle) { let _: grid::Obstacles = grid::Obstacles::new(a, b); }
fn obstacles_size(a: &grid::Obstacles) { let _: grid::Size = grid::Obstacles::size(a); }
fn obstacles_get(a: &grid::Obstacles, b: grid::Cell) { let _: grid::Obstacle = grid::Obstacles::get(a, b); }
fn obstacles_set(a: &mut grid::Obstacles, b: grid::Cell, c: grid::Obstacle) { let _: bool = grid::Obstacles::set(a, b, c); }
fn obstacles_sees(a: &grid::Obstacles, b: grid::Cell, c: grid::Cell) { let _: bool = grid::Obstacles::sees(a, b, c); }
fn obstacles_field_of_view(a: &grid::Obstacles, b: grid::Cell, c: u32, d: impl FnMut(grid::Cell, u32)) { let _ = grid::Obstacles::field_of_view(a, b, c, d); }
fn traits_of_obstacles() where grid::Obstacles: Clone + Default + Send + std::fmt::Debug {}
fn is_goal(it: &grid::Goal) { let grid::Goal { .. } = it; }
fn goal_new(a: grid::Footprint, b: u32) { let _: grid::Goal = grid::Goal::new(a, b); }
fn goal_bounds(a: &grid::Goal) { let _: grid::Area = grid::Goal::bounds(a); }
fn goal_core(a: &grid::Goal) { let _: grid::Area = grid::Goal::core(a); }
fn goal_contains(a: &grid::Goal, b: grid::Cell) { let _: bool = grid::Goal::contains(a, b); }
fn goal_distance_squared(a: &grid::Goal, b: grid::Cell) { let _: u64 = grid::Goal::distance_squared(a, b); }
fn traits_of_goal() where grid::Goal: Clone + Copy + Send + std::fmt::Debug {}
fn is_route(it: &grid::Route) { let grid::Route { .. } = it; }
fn route_at(a: grid::Cell) { let _: grid::Route = grid::Route::at(a); }
fn route_start(a: &grid::Route) { let _: grid::Cell = grid::Route::start(a); }
fn route_end(a: &grid::Route) { let _: grid::Cell = grid::Route::end(a); }
fn route_second(a: &grid::Route) { let _: Option<grid::Cell> = grid::Route::second(a); }
fn route_advance(a: &mut grid::Route) { let _ = grid::Route::advance(a); }
fn route_prepend(a: &mut grid::Route, b: grid::Cell, c: u32) { let _ = grid::Route::prepend(a, b, c); }
fn route_come_from(a: &mut grid::Route, b: grid::Cell) { let _ = grid::Route::come_from(a, b); }
fn route_follow_on_from(a: &mut grid::Route, b: &grid::Route) { let _ = grid::Route::follow_on_from(a, b); }
fn route_cells(a: &grid::Route) { let _: Vec<grid::Cell> = grid::Route::cells(a); }
fn route_length(a: &grid::Route) { let _: u64 = grid::Route::length(a); }
fn route_is_sound(a: &grid::Route) { let _: bool = grid::Route::is_sound(a); }
fn traits_of_route() where grid::Route: Clone + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_limits<'a>(it: &grid::Limits<'a>) { let grid::Limits { avoid, known, cost } = it; let _: &&'a [grid::Cell] = avoid; let _: &Option<&'a dyn Fn(grid::Cell) -> bool> = known; let _: &Option<u64> = cost; }
fn is_router(it: &grid::Router) { let grid::Router { .. } = it; }
fn router_flow(a: &mut grid::Router, b: &mut grid::Terrain, c: &[grid::Cell], d: grid::Cell, e: u64) { let _: Vec<Option<grid::Route>> = grid::Router::flow(a, b, c, d, e); }
fn router_route(a: &mut grid::Router, b: &mut grid::Terrain, c: grid::Cell, d: &grid::Goal, e: grid::Limits<'_>, f: bool) { let _: Option<(grid::Route, u64)> = grid::Router::route(a, b, c, d, e, f); }
fn router_flood(a: &mut grid::Router, b: &grid::Terrain, c: grid::Cell, d: grid::Limits<'_>, e: usize) { let _: Vec<(grid::Cell, u64)> = grid::Router::flood(a, b, c, d, e); }
fn router_reaches(a: &mut grid::Router, b: &mut grid::Terrain, c: grid::Cell, d: &grid::Goal) { let _: bool = grid::Router::reaches(a, b, c, d); }
fn router_nearest_open(a: &mut grid::Router, b: &mut grid::Terrain, c: &grid::Goal, d: Option<grid::Cell>) { let _: Option<grid::Cell> = grid::Router::nearest_open(a, b, c, d); }
fn traits_of_router() where grid::Router: Default + Send + std::fmt::Debug {}
fn is_sieve<'a>(it: &grid::Sieve<'a>) { let grid::Sieve { teams, shapes, except } = it; let _: &grid::Teams = teams; let _: &Option<&'a [bool]> = shapes; let _: &Option<u32> = except; }
fn sieve_all_constant() { let _ = grid::Sieve::ALL; }
fn is_teams(it: &grid::Teams) { match it {
    grid::Teams::Any => {}
    grid::Teams::Only(a) => { let _: &u8 = a; }
    grid::Teams::Except(a) => { let _: &u8 = a; }
} }
fn traits_of_teams() where grid::Teams: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
const _: u32 = grid::DIAGONAL;
const _: [grid::Cell; 8] = grid::DIRECTIONS;
use grid::Links as _;
const _: u32 = grid::MAX_STEP_COST;
const _: u32 = grid::STRAIGHT;
fn is_terrain(it: &grid::Terrain) { let grid::Terrain { .. } = it; }
fn terrain_plain(a: grid::Obstacles, b: bool) { let _: grid::Terrain = grid::Terrain::plain(a, b); }
fn terrain_ruled(a: grid::Size, b: Vec<grid::Cell>) { let _: grid::Terrain = grid::Terrain::ruled(a, b); }
fn terrain_size(a: &grid::Terrain) { let _: grid::Size = grid::Terrain::size(a); }
fn terrain_is_plain(a: &grid::Terrain) { let _: bool = grid::Terrain::is_plain(a); }
fn terrain_is_symmetric(a: &grid::Terrain) { let _: bool = grid::Terrain::is_symmetric(a); }
fn terrain_set_obstacle(a: &mut grid::Terrain, b: grid::Cell, c: grid::Obstacle) { let _: bool = grid::Terrain::set_obstacle(a, b, c); }
fn terrain_set_costs(a: &mut grid::Terrain, b: grid::Cell, c: &[u32]) { let _: bool = grid::Terrain::set_costs(a, b, c); }
fn terrain_set_link(a: &mut grid::Terrain, b: grid::Cell, c: grid::Cell, d: Option<u32>) { let _ = grid::Terrain::set_link(a, b, c, d); }
fn terrain_is_open(a: &grid::Terrain, b: grid::Cell) { let _: bool = grid::Terrain::is_open(a, b); }
fn terrain_can_start(a: &grid::Terrain, b: grid::Cell) { let _: bool = grid::Terrain::can_start(a, b); }
fn terrain_is_clear(a: &grid::Terrain, b: grid::Cell, c: grid::Cell) { let _: bool = grid::Terrain::is_clear(a, b, c); }
fn terrain_exits(a: &grid::Terrain, b: grid::Cell) { let _: u8 = grid::Terrain::exits(a, b); }
fn terrain_each_step(a: &grid::Terrain, b: grid::Cell, c: impl FnMut(grid::Cell, u32)) { let _ = grid::Terrain::each_step(a, b, c); }
fn terrain_can_step(a: &grid::Terrain, b: grid::Cell, c: grid::Cell) { let _: bool = grid::Terrain::can_step(a, b, c); }
fn terrain_allows(a: &grid::Terrain, b: &grid::Route) { let _: bool = grid::Terrain::allows(a, b); }
fn traits_of_terrain() where grid::Terrain: Clone + Send + std::fmt::Debug {}
}

mod of_sim {
use super::*;
fn is_board_body(it: &sim::board::Body) { let sim::board::Body { size, blocks } = it; let _: &grid::Size = size; let _: &Vec<sim::board::LayerId> = blocks; }
fn traits_of_board_body() where sim::board::Body: Clone + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_entity_id(it: &sim::board::EntityId) { let sim::board::EntityId(a) = it; let _: &u32 = a; }
fn traits_of_board_entity_id() where sim::board::EntityId: Clone + Copy + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
const _: u32 = sim::board::MAX_BODY_SIDE;
const _: usize = sim::board::MAX_ENTITIES;
fn is_board_placement(it: &sim::board::Placement) { let sim::board::Placement { id, position, previous, heading, size, team, shape } = it; let _: &sim::board::EntityId = id; let _: &grid::Point = position; let _: &grid::Point = previous; let _: &grid::Point = heading; let _: &grid::Size = size; let _: &u8 = team; let _: &u32 = shape; }
fn traits_of_board_placement() where sim::board::Placement: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_board_error(it: &sim::board::BoardError) { match it {
    sim::board::BoardError::GridTooLarge(a, b) => { let _: &u32 = a; let _: &u32 = b; }
    sim::board::BoardError::OutsideGrid { x, y, width, height } => { let _: &i32 = x; let _: &i32 = y; let _: &u32 = width; let _: &u32 = height; }
    sim::board::BoardError::OutOfRange => {}
    sim::board::BoardError::TooManyEntities => {}
    sim::board::BoardError::TooManyShapes => {}
    sim::board::BoardError::BadBody(a, b) => { let _: &u32 = a; let _: &u32 = b; }
    sim::board::BoardError::BadCost => {}
    sim::board::BoardError::NotAMover(a) => { let _: &u32 = a; }
    sim::board::BoardError::UnknownParam { navigation, param } => { let _: &String = navigation; let _: &String = param; }
    sim::board::BoardError::BadParam(a) => { let _: &String = a; }
    sim::board::BoardError::BadNavigation { navigation, problem } => { let _: &String = navigation; let _: &String = problem; }
    sim::board::BoardError::Damaged(a) => { let _: &String = a; }
} }
fn traits_of_board_board_error() where sim::board::BoardError: Clone + Eq + PartialEq + Send + std::error::Error + std::fmt::Debug + std::fmt::Display {}
fn is_board_move_event(it: &sim::board::MoveEvent) { match it {
    sim::board::MoveEvent::EnteredCell(a) => { let _: &grid::Cell = a; }
    sim::board::MoveEvent::Arrived => {}
    sim::board::MoveEvent::Blocked => {}
} }
fn traits_of_board_move_event() where sim::board::MoveEvent: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_move_options(it: &sim::board::MoveOptions) { let sim::board::MoveOptions { within, partial } = it; let _: &u32 = within; let _: &bool = partial; }
fn traits_of_board_move_options() where sim::board::MoveOptions: Clone + Copy + Default + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_mover(it: &sim::board::Mover) { let sim::board::Mover { navigation, speed, radius } = it; let _: &sim::board::NavigationId = navigation; let _: &u32 = speed; let _: &u32 = radius; }
fn traits_of_board_mover() where sim::board::Mover: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_target(it: &sim::board::Target) { match it {
    sim::board::Target::Point(a) => { let _: &grid::Point = a; }
    sim::board::Target::Entity(a) => { let _: &sim::board::EntityId = a; }
} }
fn traits_of_board_target() where sim::board::Target: Clone + Copy + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_board_layer_view<'a>(it: &sim::board::LayerView<'a>) { let sim::board::LayerView { .. } = it; }
fn board_layer_view_get(a: &sim::board::LayerView<'_>, b: grid::Cell) { let _: i32 = sim::board::LayerView::get(a, b); }
fn board_layer_view_at(a: &sim::board::LayerView<'_>, b: usize) { let _: i32 = sim::board::LayerView::at(a, b); }
use sim::board::Area as _;
use sim::board::Cell as _;
use sim::board::Footprint as _;
use sim::board::MAX_COORDINATE as _;
use sim::board::MAX_STEP_COST as _;
use sim::board::ONE as _;
use sim::board::Point as _;
use sim::board::STRAIGHT as _;
use sim::board::Size as _;
fn is_board_bake(it: &sim::board::Bake) { let sim::board::Bake { navigation, cells, offsets, params } = it; let _: &sim::board::NavigationId = navigation; let _: &Vec<grid::Cell> = cells; let _: &Vec<grid::Cell> = offsets; let _: &std::collections::BTreeMap<String, f64> = params; }
fn traits_of_board_bake() where sim::board::Bake: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_board_path_options(it: &sim::board::PathOptions) { let sim::board::PathOptions { avoid, explored_by, limit, within, partial } = it; let _: &Vec<grid::Cell> = avoid; let _: &Option<u8> = explored_by; let _: &Option<u64> = limit; let _: &u32 = within; let _: &bool = partial; }
fn traits_of_board_path_options() where sim::board::PathOptions: Clone + Default + Send + std::fmt::Debug {}
fn is_board_barriers(it: &sim::board::Barriers) { let sim::board::Barriers { blocked_by, edges } = it; let _: &Vec<sim::board::LayerId> = blocked_by; let _: &Option<sim::board::LayerId> = edges; }
fn traits_of_board_barriers() where sim::board::Barriers: Clone + Default + Send + std::fmt::Debug {}
fn is_board_layer_id(it: &sim::board::LayerId) { let sim::board::LayerId(a) = it; let _: &usize = a; }
fn traits_of_board_layer_id() where sim::board::LayerId: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_board_layer_spec(it: &sim::board::LayerSpec) { let sim::board::LayerSpec { name, remembered } = it; let _: &String = name; let _: &bool = remembered; }
fn traits_of_board_layer_spec() where sim::board::LayerSpec: Clone + Send + std::fmt::Debug {}
fn is_board_navigation_id(it: &sim::board::NavigationId) { let sim::board::NavigationId(a) = it; let _: &usize = a; }
fn traits_of_board_navigation_id() where sim::board::NavigationId: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_board_navigation_spec(it: &sim::board::NavigationSpec) { let sim::board::NavigationSpec { name, directions, steps } = it; let _: &String = name; let _: &u8 = directions; let _: &sim::board::Steps = steps; }
fn board_navigation_spec_rule(a: &sim::board::NavigationSpec) { let _: Option<&sim::board::StepRule> = sim::board::NavigationSpec::rule(a); }
fn board_navigation_spec_check(a: &sim::board::NavigationSpec) { let _: Result<(), sim::board::BoardError> = sim::board::NavigationSpec::check(a); }
fn traits_of_board_navigation_spec() where sim::board::NavigationSpec: Clone + Send + std::fmt::Debug {}
fn is_board_query_id(it: &sim::board::QueryId) { let sim::board::QueryId(a) = it; let _: &usize = a; }
fn traits_of_board_query_id() where sim::board::QueryId: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_board_query_spec(it: &sim::board::QuerySpec) { let sim::board::QuerySpec { team, visible } = it; let _: &sim::board::TeamFilter = team; let _: &bool = visible; }
fn traits_of_board_query_spec() where sim::board::QuerySpec: Clone + Copy + Default + Send + std::fmt::Debug {}
fn is_board_rules(it: &sim::board::Rules) { let sim::board::Rules { tick_rate, layers, navigations, visions, queries } = it; let _: &u32 = tick_rate; let _: &Vec<sim::board::LayerSpec> = layers; let _: &Vec<sim::board::NavigationSpec> = navigations; let _: &Vec<sim::board::VisionSpec> = visions; let _: &Vec<sim::board::QuerySpec> = queries; }
fn traits_of_board_rules() where sim::board::Rules: Clone + Default + Send + std::fmt::Debug {}
fn is_board_step_rule(it: &sim::board::StepRule) { let sim::board::StepRule { reads, radius, leaps, params } = it; let _: &Vec<sim::board::LayerId> = reads; let _: &u32 = radius; let _: &Vec<grid::Cell> = leaps; let _: &std::collections::BTreeMap<String, f64> = params; }
fn traits_of_board_step_rule() where sim::board::StepRule: Clone + Default + Send + std::fmt::Debug {}
fn is_board_steps(it: &sim::board::Steps) { match it {
    sim::board::Steps::Barriers(a) => { let _: &sim::board::Barriers = a; }
    sim::board::Steps::Rule(a) => { let _: &sim::board::StepRule = a; }
} }
fn traits_of_board_steps() where sim::board::Steps: Clone + Send + std::fmt::Debug {}
fn is_board_team_filter(it: &sim::board::TeamFilter) { match it {
    sim::board::TeamFilter::Any => {}
    sim::board::TeamFilter::Same => {}
    sim::board::TeamFilter::Other => {}
    sim::board::TeamFilter::Number(a) => { let _: &u8 = a; }
} }
fn traits_of_board_team_filter() where sim::board::TeamFilter: Clone + Copy + Default + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_vision_id(it: &sim::board::VisionId) { let sim::board::VisionId(a) = it; let _: &usize = a; }
fn traits_of_board_vision_id() where sim::board::VisionId: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_board_vision_spec(it: &sim::board::VisionSpec) { let sim::board::VisionSpec { name, barriers } = it; let _: &String = name; let _: &sim::board::Barriers = barriers; }
fn traits_of_board_vision_spec() where sim::board::VisionSpec: Clone + Send + std::fmt::Debug {}
fn is_board_searcher(it: &sim::board::Searcher) { let sim::board::Searcher { .. } = it; }
fn board_searcher_at(a: grid::Point, b: u8) { let _: sim::board::Searcher = sim::board::Searcher::at(a, b); }
fn traits_of_board_searcher() where sim::board::Searcher: Clone + Copy + Send + std::fmt::Debug {}
fn is_board_fog_view<'a>(it: &sim::board::FogView<'a>) { let sim::board::FogView { .. } = it; }
fn board_fog_view_visible(a: &sim::board::FogView<'_>, b: grid::Cell) { let _: bool = sim::board::FogView::visible(a, b); }
fn board_fog_view_explored(a: &sim::board::FogView<'_>, b: grid::Cell) { let _: bool = sim::board::FogView::explored(a, b); }
fn board_fog_view_recall(a: &sim::board::FogView<'_>, b: sim::board::LayerId, c: grid::Cell) { let _: i32 = sim::board::FogView::recall(a, b, c); }
fn board_fog_view_shows(a: &sim::board::FogView<'_>, b: grid::Footprint) { let _: bool = sim::board::FogView::shows(a, b); }
fn is_board_sight(it: &sim::board::Sight) { let sim::board::Sight { vision, radius, fog } = it; let _: &sim::board::VisionId = vision; let _: &u32 = radius; let _: &u8 = fog; }
fn traits_of_board_sight() where sim::board::Sight: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_board_board_state(it: &sim::board::BoardState) { let sim::board::BoardState { .. } = it; }
fn board_board_state_size(a: &sim::board::BoardState) { let _: grid::Size = sim::board::BoardState::size(a); }
fn board_board_state_layer_names(a: &sim::board::BoardState) { let _ = sim::board::BoardState::layer_names(a); }
fn board_board_state_map_layer(a: &mut sim::board::BoardState, b: &str, c: impl FnMut(i32) -> i32) { let _ = sim::board::BoardState::map_layer(a, b, c); }
fn traits_of_board_board_state() where sim::board::BoardState: Clone + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash {}
fn is_board_board(it: &sim::board::Board) { let sim::board::Board { .. } = it; }
fn board_board_insert(a: &mut sim::board::Board, b: sim::board::EntityId, c: grid::Point, d: u8, e: u32) { let _: Result<(), sim::board::BoardError> = sim::board::Board::insert(a, b, c, d, e); }
fn board_board_remove(a: &mut sim::board::Board, b: sim::board::EntityId) { let _ = sim::board::Board::remove(a, b); }
fn board_board_contains(a: &sim::board::Board, b: sim::board::EntityId) { let _: bool = sim::board::Board::contains(a, b); }
fn board_board_ids(a: &sim::board::Board) { let _: Vec<sim::board::EntityId> = sim::board::Board::ids(a); }
fn board_board_position(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<grid::Point> = sim::board::Board::position(a, b); }
fn board_board_footprint(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<grid::Footprint> = sim::board::Board::footprint(a, b); }
fn board_board_set_position(a: &mut sim::board::Board, b: sim::board::EntityId, c: grid::Point) { let _: Result<(), sim::board::BoardError> = sim::board::Board::set_position(a, b, c); }
fn board_board_team(a: &sim::board::Board, b: sim::board::EntityId) { let _: u8 = sim::board::Board::team(a, b); }
fn board_board_set_team(a: &mut sim::board::Board, b: sim::board::EntityId, c: u8) { let _ = sim::board::Board::set_team(a, b, c); }
fn board_board_shape(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<u32> = sim::board::Board::shape(a, b); }
fn board_board_set_shape(a: &mut sim::board::Board, b: sim::board::EntityId, c: u32) { let _: Result<(), sim::board::BoardError> = sim::board::Board::set_shape(a, b, c); }
fn board_board_suspended(a: &sim::board::Board, b: sim::board::EntityId) { let _: bool = sim::board::Board::suspended(a, b); }
fn board_board_set_suspended(a: &mut sim::board::Board, b: sim::board::EntityId, c: bool) { let _ = sim::board::Board::set_suspended(a, b, c); }
fn board_board_set_body(a: &mut sim::board::Board, b: sim::board::EntityId, c: Option<sim::board::Body>) { let _: Result<(), sim::board::BoardError> = sim::board::Board::set_body(a, b, c); }
fn board_board_begin_tick(a: &mut sim::board::Board) { let _ = sim::board::Board::begin_tick(a); }
fn board_board_placement(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<sim::board::Placement> = sim::board::Board::placement(a, b); }
fn board_board_move_group(a: &mut sim::board::Board, b: &[sim::board::EntityId], c: grid::Point) { let _: Result<(), sim::board::BoardError> = sim::board::Board::move_group(a, b, c); }
fn board_board_set_mover(a: &mut sim::board::Board, b: sim::board::EntityId, c: Option<sim::board::Mover>) { let _ = sim::board::Board::set_mover(a, b, c); }
fn board_board_navigation_of(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<sim::board::NavigationId> = sim::board::Board::navigation_of(a, b); }
fn board_board_move_to(a: &mut sim::board::Board, b: sim::board::EntityId, c: sim::board::Target, d: sim::board::MoveOptions) { let _: Result<bool, sim::board::BoardError> = sim::board::Board::move_to(a, b, c, d); }
fn board_board_stop(a: &mut sim::board::Board, b: sim::board::EntityId) { let _ = sim::board::Board::stop(a, b); }
fn board_board_moving(a: &sim::board::Board, b: sim::board::EntityId) { let _: bool = sim::board::Board::moving(a, b); }
fn board_board_route(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<Vec<grid::Cell>> = sim::board::Board::route(a, b); }
fn board_board_hold(a: &mut sim::board::Board, b: sim::board::EntityId, c: bool) { let _ = sim::board::Board::hold(a, b, c); }
fn board_board_size(a: &sim::board::Board) { let _: grid::Size = sim::board::Board::size(a); }
fn board_board_resize(a: &mut sim::board::Board, b: grid::Size) { let _: Result<(), sim::board::BoardError> = sim::board::Board::resize(a, b); }
fn board_board_get(a: &sim::board::Board, b: sim::board::LayerId, c: grid::Cell) { let _: i32 = sim::board::Board::get(a, b, c); }
fn board_board_layer(a: &sim::board::Board, b: sim::board::LayerId) { let _: sim::board::LayerView<'_> = sim::board::Board::layer(a, b); }
fn board_board_set(a: &mut sim::board::Board, b: sim::board::LayerId, c: grid::Cell, d: i32) { let _: Result<(), sim::board::BoardError> = sim::board::Board::set(a, b, c, d); }
fn board_board_fill(a: &mut sim::board::Board, b: sim::board::LayerId, c: i32) { let _ = sim::board::Board::fill(a, b, c); }
fn board_board_step_movement(a: &mut sim::board::Board) { let _: Vec<(sim::board::EntityId, sim::board::MoveEvent)> = sim::board::Board::step_movement(a); }
fn board_board_stale_cells(a: &sim::board::Board, b: sim::board::NavigationId) { let _: Option<sim::board::Bake> = sim::board::Board::stale_cells(a, b); }
fn board_board_bake(a: &mut sim::board::Board, b: &sim::board::Bake, c: &[u32]) { let _ = sim::board::Board::bake(a, b, c); }
fn board_board_path(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell, d: grid::Cell, e: &sim::board::PathOptions) { let _: Option<(Vec<grid::Cell>, u64)> = sim::board::Board::path(a, b, c, d, e); }
fn board_board_flood(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell, d: &sim::board::PathOptions) { let _: Vec<(grid::Cell, u64)> = sim::board::Board::flood(a, b, c, d); }
fn board_board_reachable(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell, d: grid::Cell) { let _: bool = sim::board::Board::reachable(a, b, c, d); }
fn board_board_open(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell) { let _: bool = sim::board::Board::open(a, b, c); }
fn board_board_nearest_open(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell, d: Option<grid::Cell>) { let _: Option<grid::Cell> = sim::board::Board::nearest_open(a, b, c, d); }
fn board_board_link(a: &mut sim::board::Board, b: sim::board::NavigationId, c: grid::Cell, d: grid::Cell, e: Option<u32>) { let _: Result<(), sim::board::BoardError> = sim::board::Board::link(a, b, c, d, e); }
fn board_board_tune(a: &mut sim::board::Board, b: sim::board::NavigationId, c: &str, d: f64) { let _: Result<(), sim::board::BoardError> = sim::board::Board::tune(a, b, c, d); }
fn board_board_define_shape(a: &mut sim::board::Board, b: u32, c: impl FnMut(sim::board::QueryId) -> bool) { let _ = sim::board::Board::define_shape(a, b, c); }
fn board_board_searcher(a: &sim::board::Board, b: sim::board::EntityId) { let _: Option<sim::board::Searcher> = sim::board::Board::searcher(a, b); }
fn board_board_nearest(a: &mut sim::board::Board, b: sim::board::QueryId, c: sim::board::Searcher, d: u32) { let _: Option<sim::board::EntityId> = sim::board::Board::nearest(a, b, c, d); }
fn board_board_forecast(a: &sim::board::Board, b: sim::board::EntityId, c: impl Fn(*const u8)) { let _: Option<sim::board::EntityId> = sim::board::Board::forecast(a, b, c); }
fn board_board_by_distance(a: &mut sim::board::Board, b: sim::board::QueryId, c: sim::board::Searcher, d: u32) { let _: Vec<sim::board::EntityId> = sim::board::Board::by_distance(a, b, c, d); }
fn board_board_within(a: &mut sim::board::Board, b: sim::board::QueryId, c: sim::board::Searcher, d: u32) { let _: Vec<sim::board::EntityId> = sim::board::Board::within(a, b, c, d); }
fn board_board_inside(a: &mut sim::board::Board, b: sim::board::QueryId, c: grid::Point, d: grid::Point, e: u8) { let _: Vec<sim::board::EntityId> = sim::board::Board::inside(a, b, c, d, e); }
fn board_board_at(a: &mut sim::board::Board, b: grid::Cell, c: Option<sim::board::QueryId>) { let _: Vec<sim::board::EntityId> = sim::board::Board::at(a, b, c); }
fn board_board_placements(a: &sim::board::Board, b: grid::Point, c: grid::Point) { let _: Vec<sim::board::Placement> = sim::board::Board::placements(a, b, c); }
fn board_board_set_sight(a: &mut sim::board::Board, b: sim::board::EntityId, c: Option<sim::board::Sight>) { let _ = sim::board::Board::set_sight(a, b, c); }
fn board_board_sees(a: &mut sim::board::Board, b: sim::board::VisionId, c: grid::Cell, d: grid::Cell) { let _: bool = sim::board::Board::sees(a, b, c, d); }
fn board_board_field_of_view(a: &mut sim::board::Board, b: sim::board::VisionId, c: grid::Cell, d: u32) { let _: Vec<grid::Cell> = sim::board::Board::field_of_view(a, b, c, d); }
fn board_board_fog(a: &mut sim::board::Board, b: u8) { let _: sim::board::FogView<'_> = sim::board::Board::fog(a, b); }
fn board_board_fog_as_refreshed(a: &sim::board::Board, b: u8) { let _: sim::board::FogView<'_> = sim::board::Board::fog_as_refreshed(a, b); }
fn board_board_visible_to(a: &mut sim::board::Board, b: sim::board::EntityId, c: u8) { let _: bool = sim::board::Board::visible_to(a, b, c); }
fn board_board_reveal(a: &mut sim::board::Board, b: u8, c: grid::Cell) { let _: Result<(), sim::board::BoardError> = sim::board::Board::reveal(a, b, c); }
fn board_board_look(a: &mut sim::board::Board) { let _ = sim::board::Board::look(a); }
fn board_board_refresh_sight(a: &mut sim::board::Board) { let _ = sim::board::Board::refresh_sight(a); }
fn board_board_save(a: &sim::board::Board) { let _: sim::board::BoardState = sim::board::Board::save(a); }
fn board_board_restore(a: sim::board::Rules, b: &sim::board::BoardState) { let _: Result<(sim::board::Board, Vec<String>), sim::board::BoardError> = sim::board::Board::restore(a, b); }
fn board_board_new(a: sim::board::Rules) { let _: Result<sim::board::Board, sim::board::BoardError> = sim::board::Board::new(a); }
fn board_board_rules(a: &sim::board::Board) { let _: &sim::board::Rules = sim::board::Board::rules(a); }
fn board_board_clear(a: &mut sim::board::Board) { let _ = sim::board::Board::clear(a); }
fn traits_of_board_board() where sim::board::Board: Send {}
fn call_files_write_whole(a: &std::path::Path, b: &[u8]) { let _: Result<(), sim::Problem> = sim::files::write_whole(a, b); }
fn call_files_read(a: &std::path::Path, b: u64) { let _: Result<Vec<u8>, sim::Problem> = sim::files::read(a, b); }
fn call_files_text(a: &[u8]) { let _: Result<String, sim::Problem> = sim::files::text(a); }
fn call_files_json<T: serde::de::DeserializeOwned>(a: &[u8], b: &str) { let _: Result<T, sim::Problem> = sim::files::json(a, b); }
fn call_files_document<T: serde::de::DeserializeOwned>(a: &[u8], b: u64, c: &str) { let _: Result<T, sim::Problem> = sim::files::document(a, b, c); }
fn call_files_check_format(a: &serde_json::Value, b: u64, c: &str) { let _: Result<(), sim::Problem> = sim::files::check_format(a, b, c); }
fn call_files_json_by_lines(a: &serde_json::Value) { let _: Vec<u8> = sim::files::json_by_lines(a); }
const _: i64 = sim::limits::STEPS;
const _: usize = sim::limits::MEMORY;
const _: u64 = sim::limits::CHURN;
const _: u64 = sim::limits::LUA_FILE;
const _: u64 = sim::limits::ASSET_FILE;
const _: u64 = sim::limits::MOD_BYTES;
const _: usize = sim::limits::MOD_FILES;
const _: u64 = sim::limits::SAVE_FILE;
const _: usize = sim::limits::TIMELINE;
const _: u64 = sim::limits::SEED;
fn is_scene_camera(it: &sim::scene::Camera) { let sim::scene::Camera { spec, .. } = it; let _: &sim::scene::CameraSpec = spec; }
fn scene_camera_zoom(a: &sim::scene::Camera) { let _: f32 = sim::scene::Camera::zoom(a); }
fn scene_camera_viewport(a: &sim::scene::Camera) { let _: sim::scene::Rect = sim::scene::Camera::viewport(a); }
fn scene_camera_to_screen(a: &sim::scene::Camera, b: sim::scene::Point) { let _: sim::scene::Point = sim::scene::Camera::to_screen(a, b); }
fn scene_camera_to_board(a: &sim::scene::Camera, b: sim::scene::Point) { let _: sim::scene::Point = sim::scene::Camera::to_board(a, b); }
fn scene_camera_axes(a: &sim::scene::Camera) { let _: [sim::scene::Point; 3] = sim::scene::Camera::axes(a); }
fn scene_camera_centre(a: &sim::scene::Camera) { let _: sim::scene::Point = sim::scene::Camera::centre(a); }
fn scene_camera_bounds(a: &sim::scene::Camera, b: f32) { let _: sim::scene::Rect = sim::scene::Camera::bounds(a, b); }
fn scene_camera_look_at(a: &mut sim::scene::Camera, b: sim::scene::Point) { let _ = sim::scene::Camera::look_at(a, b); }
fn scene_camera_set_viewport(a: &mut sim::scene::Camera, b: sim::scene::Rect) { let _ = sim::scene::Camera::set_viewport(a, b); }
fn scene_camera_set_zoom(a: &mut sim::scene::Camera, b: f32) { let _ = sim::scene::Camera::set_zoom(a, b); }
fn scene_camera_reset(a: &mut sim::scene::Camera, b: sim::scene::Point) { let _ = sim::scene::Camera::reset(a, b); }
fn scene_camera_pan(a: &mut sim::scene::Camera, b: sim::scene::Point, c: sim::scene::Point) { let _ = sim::scene::Camera::pan(a, b, c); }
fn scene_camera_turn_wheel(a: &mut sim::scene::Camera, b: i32, c: sim::scene::Point, d: sim::scene::Point) { let _ = sim::scene::Camera::turn_wheel(a, b, c, d); }
fn traits_of_scene_camera() where sim::scene::Camera: Clone + Default + Send + std::fmt::Debug {}
fn is_scene_camera_spec(it: &sim::scene::CameraSpec) { let sim::scene::CameraSpec { isometric, cell, y_up, zoom, min_zoom, max_zoom, wheel, edge_scroll, soft_fog, background } = it; let _: &bool = isometric; let _: &sim::scene::Point = cell; let _: &bool = y_up; let _: &Option<f32> = zoom; let _: &f32 = min_zoom; let _: &f32 = max_zoom; let _: &sim::scene::Wheel = wheel; let _: &bool = edge_scroll; let _: &bool = soft_fog; let _: &sim::scene::Colour = background; }
fn scene_camera_spec_project(a: &sim::scene::CameraSpec, b: sim::scene::Point) { let _: sim::scene::Point = sim::scene::CameraSpec::project(a, b); }
fn scene_camera_spec_heading(a: &sim::scene::CameraSpec, b: sim::scene::Point) { let _: sim::scene::Point = sim::scene::CameraSpec::heading(a, b); }
fn scene_camera_spec_unproject(a: &sim::scene::CameraSpec, b: sim::scene::Point) { let _: sim::scene::Point = sim::scene::CameraSpec::unproject(a, b); }
fn scene_camera_spec_extent(a: &sim::scene::CameraSpec, b: sim::scene::Point) { let _: sim::scene::Rect = sim::scene::CameraSpec::extent(a, b); }
fn traits_of_scene_camera_spec() where sim::scene::CameraSpec: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_wheel(it: &sim::scene::Wheel) { match it {
    sim::scene::Wheel::Zoom => {}
    sim::scene::Wheel::Scroll => {}
    sim::scene::Wheel::Nothing => {}
} }
fn traits_of_scene_wheel() where sim::scene::Wheel: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_colour(it: &sim::scene::Colour) { let sim::scene::Colour(a) = it; let _: &[u8; 4] = a; }
fn scene_colour_clear_constant() { let _ = sim::scene::Colour::CLEAR; }
fn scene_colour_white_constant() { let _ = sim::scene::Colour::WHITE; }
fn scene_colour_packed(a: u32) { let _: sim::scene::Colour = sim::scene::Colour::packed(a); }
fn scene_colour_faded(a: sim::scene::Colour, b: f32) { let _: sim::scene::Colour = sim::scene::Colour::faded(a, b); }
fn scene_colour_mix(a: sim::scene::Colour, b: sim::scene::Colour, c: f32) { let _: sim::scene::Colour = sim::scene::Colour::mix(a, b, c); }
fn traits_of_scene_colour() where sim::scene::Colour: Clone + Copy + Default + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_scene_theme(it: &sim::scene::Theme) { let sim::scene::Theme { panel, border, text, dim, accent, button } = it; let _: &sim::scene::Colour = panel; let _: &sim::scene::Colour = border; let _: &sim::scene::Colour = text; let _: &sim::scene::Colour = dim; let _: &sim::scene::Colour = accent; let _: &sim::scene::Colour = button; }
fn traits_of_scene_theme() where sim::scene::Theme: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_frame(it: &sim::scene::Frame) { let sim::scene::Frame { .. } = it; }
fn scene_frame_marks(a: &sim::scene::Frame) { let _ = sim::scene::Frame::marks(a); }
fn traits_of_scene_frame() where sim::scene::Frame: Default + Send {}
fn is_scene_mark(it: &sim::scene::Mark) { match it {
    sim::scene::Mark::Picture { picture, rect, flip, tint } => { let _: &sim::scene::PictureId = picture; let _: &sim::scene::Rect = rect; let _: &bool = flip; let _: &sim::scene::Colour = tint; }
    sim::scene::Mark::Quad { corners, colours } => { let _: &[sim::scene::Point; 4] = corners; let _: &[sim::scene::Colour; 4] = colours; }
    sim::scene::Mark::Line { points, closed, width, colour } => { let _: &Vec<sim::scene::Point> = points; let _: &bool = closed; let _: &f32 = width; let _: &sim::scene::Colour = colour; }
    sim::scene::Mark::Ellipse { centre, radii, width, colour } => { let _: &sim::scene::Point = centre; let _: &sim::scene::Point = radii; let _: &f32 = width; let _: &sim::scene::Colour = colour; }
    sim::scene::Mark::Text { text, centre, size, colour, plate } => { let _: &Box<str> = text; let _: &sim::scene::Point = centre; let _: &f32 = size; let _: &sim::scene::Colour = colour; let _: &bool = plate; }
} }
fn traits_of_scene_mark() where sim::scene::Mark: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_point(it: &sim::scene::Point) { let sim::scene::Point { x, y } = it; let _: &f32 = x; let _: &f32 = y; }
fn scene_point_length(a: sim::scene::Point) { let _: f32 = sim::scene::Point::length(a); }
fn scene_point_lerp(a: sim::scene::Point, b: sim::scene::Point, c: f32) { let _: sim::scene::Point = sim::scene::Point::lerp(a, b, c); }
fn scene_point_cell(a: sim::scene::Point) { let _: (i32, i32) = sim::scene::Point::cell(a); }
fn traits_of_scene_point() where sim::scene::Point: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_rect(it: &sim::scene::Rect) { let sim::scene::Rect { min, max } = it; let _: &sim::scene::Point = min; let _: &sim::scene::Point = max; }
fn scene_rect_new(a: sim::scene::Point, b: sim::scene::Point) { let _: sim::scene::Rect = sim::scene::Rect::new(a, b); }
fn scene_rect_around(a: [sim::scene::Point; 4]) { let _: sim::scene::Rect = sim::scene::Rect::around(a); }
fn scene_rect_size(a: sim::scene::Rect) { let _: sim::scene::Point = sim::scene::Rect::size(a); }
fn scene_rect_centre(a: sim::scene::Rect) { let _: sim::scene::Point = sim::scene::Rect::centre(a); }
fn scene_rect_corners(a: sim::scene::Rect) { let _: [sim::scene::Point; 4] = sim::scene::Rect::corners(a); }
fn scene_rect_grow(a: sim::scene::Rect, b: f32) { let _: sim::scene::Rect = sim::scene::Rect::grow(a, b); }
fn scene_rect_contains(a: sim::scene::Rect, b: sim::scene::Point) { let _: bool = sim::scene::Rect::contains(a, b); }
fn scene_rect_touches(a: sim::scene::Rect, b: sim::scene::Rect) { let _: bool = sim::scene::Rect::touches(a, b); }
fn traits_of_scene_rect() where sim::scene::Rect: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn call_scene_point(a: f32, b: f32) { let _: sim::scene::Point = sim::scene::point(a, b); }
fn is_scene_drag_phase(it: &sim::scene::DragPhase) { match it {
    sim::scene::DragPhase::Start => {}
    sim::scene::DragPhase::Move => {}
    sim::scene::DragPhase::End => {}
} }
fn traits_of_scene_drag_phase() where sim::scene::DragPhase: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_event(it: &sim::scene::Event) { match it {
    sim::scene::Event::Click { at, right, double } => { let _: &sim::scene::Point = at; let _: &bool = right; let _: &bool = double; }
    sim::scene::Event::Drag { from, at, right, phase } => { let _: &sim::scene::Point = from; let _: &sim::scene::Point = at; let _: &bool = right; let _: &sim::scene::DragPhase = phase; }
    sim::scene::Event::Key(a) => { let _: &String = a; }
} }
fn traits_of_scene_event() where sim::scene::Event: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_modifiers(it: &sim::scene::Modifiers) { let sim::scene::Modifiers { shift, control, alt } = it; let _: &bool = shift; let _: &bool = control; let _: &bool = alt; }
fn traits_of_scene_modifiers() where sim::scene::Modifiers: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_pace(it: &sim::scene::Pace) { let sim::scene::Pace { paused, speed, developer } = it; let _: &bool = paused; let _: &f32 = speed; let _: &bool = developer; }
fn traits_of_scene_pace() where sim::scene::Pace: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_request(it: &sim::scene::Request) { match it {
    sim::scene::Request::Toast(a) => { let _: &String = a; }
    sim::scene::Request::Refusal(a) => { let _: &String = a; }
    sim::scene::Request::Restart { seed, setup } => { let _: &Option<u64> = seed; let _: &serde_json::Map<String, serde_json::Value> = setup; }
    sim::scene::Request::Quit => {}
} }
fn traits_of_scene_request() where sim::scene::Request: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_guides(it: &sim::scene::Guides) { let sim::scene::Guides { routes, sight, chosen } = it; let _: &bool = routes; let _: &bool = sight; let _: &Option<u32> = chosen; }
fn traits_of_scene_guides() where sim::scene::Guides: Clone + Copy + Default + PartialEq + Send + std::fmt::Debug {}
fn is_scene_row(it: &sim::scene::Row) { let sim::scene::Row { depth, path, name, value, open, origin, entity } = it; let _: &usize = depth; let _: &String = path; let _: &String = name; let _: &String = value; let _: &Option<bool> = open; let _: &Option<String> = origin; let _: &Option<u32> = entity; }
fn traits_of_scene_row() where sim::scene::Row: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_local(it: &sim::scene::Local) { let sim::scene::Local { colour_blind, keys, preferences } = it; let _: &bool = colour_blind; let _: &std::collections::BTreeMap<String, String> = keys; let _: &serde_json::Map<String, serde_json::Value> = preferences; }
fn traits_of_scene_local() where sim::scene::Local: Clone + Default + PartialEq + Send + serde::Serialize + std::fmt::Debug {}
fn is_scene_picture(it: &sim::scene::Picture) { let sim::scene::Picture { width, height, pixels, trimmed, size, mean } = it; let _: &usize = width; let _: &usize = height; let _: &Vec<sim::scene::Colour> = pixels; let _: &sim::scene::Rect = trimmed; let _: &sim::scene::Point = size; let _: &sim::scene::Colour = mean; }
fn traits_of_scene_picture() where sim::scene::Picture: Send {}
fn is_scene_picture_id(it: &sim::scene::PictureId) { let sim::scene::PictureId(a) = it; let _: &u32 = a; }
fn traits_of_scene_picture_id() where sim::scene::PictureId: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_scene_pictures(it: &sim::scene::Pictures) { let sim::scene::Pictures { .. } = it; }
fn scene_pictures_edition(a: &sim::scene::Pictures) { let _: u32 = sim::scene::Pictures::edition(a); }
fn scene_pictures_get(a: &sim::scene::Pictures, b: sim::scene::PictureId) { let _: &sim::scene::Picture = sim::scene::Pictures::get(a, b); }
fn traits_of_scene_pictures() where sim::scene::Pictures: Default + Send {}
fn is_scene_sheet(it: &sim::scene::Sheet) { let sim::scene::Sheet { width, height, pixels } = it; let _: &u32 = width; let _: &u32 = height; let _: &Vec<sim::scene::Colour> = pixels; }
fn scene_sheet_decode(a: &[u8]) { let _: Result<sim::scene::Sheet, String> = sim::scene::Sheet::decode(a); }
fn traits_of_scene_sheet() where sim::scene::Sheet: Send {}
fn call_scene_dye(a: sim::scene::Colour, b: sim::scene::Colour) { let _: sim::scene::Colour = sim::scene::dye(a, b); }
fn is_scene_note(it: &sim::scene::Note) { let sim::scene::Note { start, seconds, semitones } = it; let _: &f64 = start; let _: &f32 = seconds; let _: &f32 = semitones; }
fn traits_of_scene_note() where sim::scene::Note: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_score(it: &sim::scene::Score) { let sim::scene::Score { name, source, volume, echo, repeats } = it; let _: &String = name; let _: &sim::scene::Source = source; let _: &f32 = volume; let _: &f32 = echo; let _: &bool = repeats; }
fn traits_of_scene_score() where sim::scene::Score: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_sound(it: &sim::scene::Sound) { let sim::scene::Sound { score, volume, pan, vary } = it; let _: &std::sync::Arc<sim::scene::Score> = score; let _: &f32 = volume; let _: &f32 = pan; let _: &f32 = vary; }
fn traits_of_scene_sound() where sim::scene::Sound: Clone + Send + std::fmt::Debug {}
fn is_scene_source(it: &sim::scene::Source) { match it {
    sim::scene::Source::Voices(a) => { let _: &Vec<sim::scene::Voice> = a; }
    sim::scene::Source::File(a, b) => { let _: &String = a; let _: &std::sync::Arc<[u8]> = b; }
    sim::scene::Source::Missing => {}
} }
fn traits_of_scene_source() where sim::scene::Source: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_tone(it: &sim::scene::Tone) { let sim::scene::Tone { wave, volume, attack, decay, release, slide, vibrato, bright, pan } = it; let _: &sim::scene::Wave = wave; let _: &f32 = volume; let _: &f32 = attack; let _: &Option<f32> = decay; let _: &f32 = release; let _: &f32 = slide; let _: &f32 = vibrato; let _: &Option<f32> = bright; let _: &f32 = pan; }
fn traits_of_scene_tone() where sim::scene::Tone: Clone + Copy + PartialEq + Send + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_scene_voice(it: &sim::scene::Voice) { let sim::scene::Voice { tone, notes, seconds } = it; let _: &sim::scene::Tone = tone; let _: &Vec<sim::scene::Note> = notes; let _: &f64 = seconds; }
fn traits_of_scene_voice() where sim::scene::Voice: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_scene_wave(it: &sim::scene::Wave) { match it {
    sim::scene::Wave::Sine => {}
    sim::scene::Wave::Triangle => {}
    sim::scene::Wave::Square => {}
    sim::scene::Wave::Saw => {}
    sim::scene::Wave::Noise => {}
    sim::scene::Wave::Pluck => {}
    sim::scene::Wave::Bell => {}
} }
fn traits_of_scene_wave() where sim::scene::Wave: Clone + Copy + PartialEq + Send + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_scene_action(it: &sim::scene::Action) { let _ = it; }
fn traits_of_scene_action() where sim::scene::Action: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_button(it: &sim::scene::Button) { let sim::scene::Button { text, icon, selected, enabled, refusal, key, action } = it; let _: &String = text; let _: &Option<sim::scene::Icon> = icon; let _: &bool = selected; let _: &bool = enabled; let _: &Option<String> = refusal; let _: &Option<String> = key; let _: &sim::scene::Action = action; }
fn traits_of_scene_button() where sim::scene::Button: Clone + Send + std::fmt::Debug {}
fn is_scene_dock(it: &sim::scene::Dock) { match it {
    sim::scene::Dock::Top => {}
    sim::scene::Dock::Bottom => {}
    sim::scene::Dock::Left => {}
    sim::scene::Dock::Right => {}
    sim::scene::Dock::TopLeft => {}
    sim::scene::Dock::TopCentre => {}
    sim::scene::Dock::TopRight => {}
    sim::scene::Dock::BottomLeft => {}
    sim::scene::Dock::BottomCentre => {}
    sim::scene::Dock::BottomRight => {}
    sim::scene::Dock::Centre => {}
} }
fn traits_of_scene_dock() where sim::scene::Dock: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::hash::Hash {}
fn is_scene_dot(it: &sim::scene::Dot) { let sim::scene::Dot { centre, cells, colour } = it; let _: &sim::scene::Point = centre; let _: &f32 = cells; let _: &sim::scene::Colour = colour; }
fn traits_of_scene_dot() where sim::scene::Dot: Clone + Copy + Send + std::fmt::Debug {}
fn is_scene_flow(it: &sim::scene::Flow) { match it {
    sim::scene::Flow::Column => {}
    sim::scene::Flow::Row => {}
    sim::scene::Flow::Wrap => {}
    sim::scene::Flow::Grid(a) => { let _: &usize = a; }
    sim::scene::Flow::Scroll { stick } => { let _: &bool = stick; }
} }
fn traits_of_scene_flow() where sim::scene::Flow: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_group(it: &sim::scene::Group) { let sim::scene::Group { flow, children, frame, align, gap } = it; let _: &sim::scene::Flow = flow; let _: &Vec<sim::scene::Widget> = children; let _: &bool = frame; let _: &f32 = align; let _: &Option<f32> = gap; }
fn traits_of_scene_group() where sim::scene::Group: Clone + std::fmt::Debug {}
fn is_scene_icon(it: &sim::scene::Icon) { let sim::scene::Icon { picture, scale, tint } = it; let _: &sim::scene::PictureId = picture; let _: &Option<f32> = scale; let _: &sim::scene::Colour = tint; }
fn traits_of_scene_icon() where sim::scene::Icon: Clone + Copy + Send + std::fmt::Debug {}
fn is_scene_kind(it: &sim::scene::Kind) { match it {
    sim::scene::Kind::Group(a) => { let _: &sim::scene::Group = a; }
    sim::scene::Kind::Label { text, colour, size, heading } => { let _: &String = text; let _: &sim::scene::Colour = colour; let _: &f32 = size; let _: &bool = heading; }
    sim::scene::Kind::Button(a) => { let _: &sim::scene::Button = a; }
    sim::scene::Kind::Toggle { text, value, action } => { let _: &String = text; let _: &bool = value; let _: &sim::scene::Action = action; }
    sim::scene::Kind::Choice { options, chosen, action } => { let _: &Vec<String> = options; let _: &Option<usize> = chosen; let _: &sim::scene::Action = action; }
    sim::scene::Kind::Slider { min, max, step, value, action } => { let _: &f64 = min; let _: &f64 = max; let _: &f64 = step; let _: &f64 = value; let _: &sim::scene::Action = action; }
    sim::scene::Kind::Image(a) => { let _: &sim::scene::Icon = a; }
    sim::scene::Kind::Bar { fraction, text, colour } => { let _: &f32 = fraction; let _: &String = text; let _: &sim::scene::Colour = colour; }
    sim::scene::Kind::Graph(a) => { let _: &Vec<sim::scene::Series> = a; }
    sim::scene::Kind::Minimap { map, marks, action } => { let _: &std::rc::Rc<sim::scene::Minimap> = map; let _: &Vec<sim::scene::Dot> = marks; let _: &sim::scene::Action = action; }
    sim::scene::Kind::Separator => {}
    sim::scene::Kind::Space(a) => { let _: &f32 = a; }
} }
fn traits_of_scene_kind() where sim::scene::Kind: Clone + std::fmt::Debug {}
fn is_scene_minimap(it: &sim::scene::Minimap) { let sim::scene::Minimap { width, height, pixels, dots } = it; let _: &usize = width; let _: &usize = height; let _: &Vec<sim::scene::Colour> = pixels; let _: &Vec<sim::scene::Dot> = dots; }
fn traits_of_scene_minimap() where sim::scene::Minimap: Default + Send + std::fmt::Debug {}
fn is_scene_panel(it: &sim::scene::Panel) { let sim::scene::Panel { name, dock, width, height, content } = it; let _: &String = name; let _: &sim::scene::Dock = dock; let _: &Option<f32> = width; let _: &Option<f32> = height; let _: &sim::scene::Widget = content; }
fn traits_of_scene_panel() where sim::scene::Panel: Clone + std::fmt::Debug {}
fn is_scene_series(it: &sim::scene::Series) { let sim::scene::Series { name, colour, values } = it; let _: &String = name; let _: &sim::scene::Colour = colour; let _: &Vec<f32> = values; }
fn traits_of_scene_series() where sim::scene::Series: Clone + Send + std::fmt::Debug {}
fn is_scene_use(it: &sim::scene::Use) { match it {
    sim::scene::Use::Press => {}
    sim::scene::Use::Toggle(a) => { let _: &bool = a; }
    sim::scene::Use::Choose(a) => { let _: &usize = a; }
    sim::scene::Use::Slide(a) => { let _: &f64 = a; }
    sim::scene::Use::Point { at, right } => { let _: &sim::scene::Point = at; let _: &bool = right; }
} }
fn traits_of_scene_use() where sim::scene::Use: Clone + Copy + PartialEq + Send + std::fmt::Debug {}
fn is_scene_widget(it: &sim::scene::Widget) { let sim::scene::Widget { kind, width, height, grow, tooltip } = it; let _: &sim::scene::Kind = kind; let _: &Option<f32> = width; let _: &Option<f32> = height; let _: &bool = grow; let _: &Option<Box<sim::scene::Widget>> = tooltip; }
fn traits_of_scene_widget() where sim::scene::Widget: Clone + std::fmt::Debug {}
fn is_scene_scene(it: &sim::scene::Scene) { let sim::scene::Scene { pace, guides, .. } = it; let _: &sim::scene::Pace = pace; let _: &sim::scene::Guides = guides; }
fn scene_scene_draw(a: &mut sim::scene::Scene, b: &sim::Simulation, c: sim::scene::Rect, d: f32) { let _ = sim::scene::Scene::draw(a, b, c, d); }
fn scene_scene_hold_centre(a: &mut sim::scene::Scene) { let _ = sim::scene::Scene::hold_centre(a); }
fn scene_scene_inspect_at(a: &sim::scene::Scene, b: &sim::Simulation, c: sim::scene::Point) { let _: Option<u32> = sim::scene::Scene::inspect_at(a, b, c); }
fn scene_scene_set_local(a: &mut sim::scene::Scene, b: sim::scene::Local) { let _ = sim::scene::Scene::set_local(a, b); }
fn scene_scene_take_preferred(a: &mut sim::scene::Scene) { let _: Vec<(String, serde_json::Value)> = sim::scene::Scene::take_preferred(a); }
fn scene_scene_sounds(a: &sim::scene::Scene) { let _: &[sim::scene::Sound] = sim::scene::Scene::sounds(a); }
fn scene_scene_music(a: &sim::scene::Scene) { let _: Option<&std::sync::Arc<sim::scene::Score>> = sim::scene::Scene::music(a); }
fn scene_scene_keys(a: &mut sim::scene::Scene, b: &sim::Simulation) { let _: Vec<(String, Vec<String>)> = sim::scene::Scene::keys(a, b); }
fn scene_scene_title(a: &sim::scene::Scene) { let _: &str = sim::scene::Scene::title(a); }
fn scene_scene_theme(a: &sim::scene::Scene) { let _: &sim::scene::Theme = sim::scene::Scene::theme(a); }
fn scene_scene_texture(a: &sim::scene::Scene) { let _: Option<sim::scene::PictureId> = sim::scene::Scene::texture(a); }
fn scene_scene_camera(a: &sim::scene::Scene) { let _: &sim::scene::Camera = sim::scene::Scene::camera(a); }
fn scene_scene_pictures(a: &sim::scene::Scene) { let _: &sim::scene::Pictures = sim::scene::Scene::pictures(a); }
fn scene_scene_frame(a: &sim::scene::Scene) { let _: &sim::scene::Frame = sim::scene::Scene::frame(a); }
fn scene_scene_entities_drawn(a: &sim::scene::Scene) { let _: usize = sim::scene::Scene::entities_drawn(a); }
fn scene_scene_take_requests(a: &mut sim::scene::Scene) { let _: Vec<sim::scene::Request> = sim::scene::Scene::take_requests(a); }
fn scene_scene_problems(a: &sim::scene::Scene) { let _: &[sim::Problem] = sim::scene::Scene::problems(a); }
fn scene_scene_dismiss_problems(a: &mut sim::scene::Scene) { let _ = sim::scene::Scene::dismiss_problems(a); }
fn scene_scene_start_again(a: &mut sim::scene::Scene, b: &sim::Simulation) { let _ = sim::scene::Scene::start_again(a, b); }
fn scene_scene_keep_pace(a: &mut sim::scene::Scene, b: &sim::Simulation) { let _ = sim::scene::Scene::keep_pace(a, b); }
fn scene_scene_ease_corrections(a: &mut sim::scene::Scene) { let _ = sim::scene::Scene::ease_corrections(a); }
fn scene_scene_look_at(a: &mut sim::scene::Scene, b: sim::scene::Point) { let _ = sim::scene::Scene::look_at(a, b); }
fn scene_scene_begin(a: &mut sim::scene::Scene, b: &sim::Simulation, c: f32, d: sim::scene::Modifiers) { let _ = sim::scene::Scene::begin(a, b, c, d); }
fn scene_scene_pan(a: &mut sim::scene::Scene, b: &sim::Simulation, c: sim::scene::Point) { let _ = sim::scene::Scene::pan(a, b, c); }
fn scene_scene_turn_wheel(a: &mut sim::scene::Scene, b: &sim::Simulation, c: i32, d: sim::scene::Point) { let _ = sim::scene::Scene::turn_wheel(a, b, c, d); }
fn scene_scene_under(a: &sim::scene::Scene, b: sim::scene::Point) { let _: Vec<u32> = sim::scene::Scene::under(a, b); }
fn scene_scene_input(a: &mut sim::scene::Scene, b: &sim::Simulation, c: sim::scene::Event) { let _ = sim::scene::Scene::input(a, b, c); }
fn scene_scene_update(a: &mut sim::scene::Scene, b: &sim::Simulation, c: f32, d: Option<sim::scene::Point>) { let _ = sim::scene::Scene::update(a, b, c, d); }
fn scene_scene_panels(a: &mut sim::scene::Scene, b: &sim::Simulation) { let _: Vec<sim::scene::Panel> = sim::scene::Scene::panels(a, b); }
fn scene_scene_use_widget(a: &mut sim::scene::Scene, b: &sim::Simulation, c: sim::scene::Action, d: sim::scene::Use) { let _ = sim::scene::Scene::use_widget(a, b, c, d); }
fn traits_of_scene_scene() where sim::scene::Scene: Default {}
fn is_library(it: &sim::Library) { let sim::Library { .. } = it; }
fn library_standard(a: &'static include_dir::Dir<'static>) { let _: sim::Library = sim::Library::standard(a); }
fn library_of_folders(a: Vec<std::path::PathBuf>, b: std::path::PathBuf) { let _: sim::Library = sim::Library::of_folders(a, b); }
fn library_home(a: &sim::Library) { let _: &std::path::Path = sim::Library::home(a); }
fn library_installed(a: &sim::Library) { let _: Vec<sim::Listing> = sim::Library::installed(a); }
fn library_is_bundled(a: &sim::Library, b: &str) { let _: bool = sim::Library::is_bundled(a, b); }
fn library_package(a: &sim::Library, b: &str) { let _: Result<sim::Package, sim::Problem> = sim::Library::package(a, b); }
fn library_sources(a: &sim::Library, b: &str, c: &[String]) { let _: Result<sim::Sources, sim::Problem> = sim::Library::sources(a, b, c); }
fn library_complete(a: &sim::Library, b: Vec<std::sync::Arc<sim::Package>>) { let _: Result<sim::Sources, sim::Problem> = sim::Library::complete(a, b); }
fn library_read_again(a: &sim::Library, b: &sim::Sources) { let _: Result<sim::Sources, sim::Problem> = sim::Library::read_again(a, b); }
fn traits_of_library() where sim::Library: Clone + Default + Send + std::fmt::Debug {}
fn is_listing(it: &sim::Listing) { let sim::Listing { name, manifest, folder } = it; let _: &String = name; let _: &Result<sim::Manifest, sim::Problem> = manifest; let _: &Option<std::path::PathBuf> = folder; }
fn traits_of_listing() where sim::Listing: Clone + Send + std::fmt::Debug {}
fn is_manifest(it: &sim::Manifest) { let sim::Manifest { name, version, description, depends, optional, conflicts, engine } = it; let _: &String = name; let _: &semver::Version = version; let _: &String = description; let _: &std::collections::BTreeMap<String, semver::VersionReq> = depends; let _: &std::collections::BTreeMap<String, semver::VersionReq> = optional; let _: &std::collections::BTreeMap<String, semver::VersionReq> = conflicts; let _: &Option<semver::VersionReq> = engine; }
fn manifest_parse(a: &[u8]) { let _: Result<sim::Manifest, sim::Problem> = sim::Manifest::parse(a); }
fn manifest_is_name(a: &str) { let _: bool = sim::Manifest::is_name(a); }
fn traits_of_manifest() where sim::Manifest: Clone + Eq + PartialEq + Send + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_package(it: &sim::Package) { let sim::Package { manifest, folder, .. } = it; let _: &sim::Manifest = manifest; let _: &Option<std::path::PathBuf> = folder; }
fn package_read_zip(a: &std::path::Path) { let _: Result<sim::Package, sim::Problem> = sim::Package::read_zip(a); }
fn package_to_zip(a: &sim::Package) { let _: Result<Vec<u8>, sim::Problem> = sim::Package::to_zip(a); }
fn package_from_files(a: impl IntoIterator<Item = (String, Vec<u8>)>, b: Option<std::path::PathBuf>) { let _: Result<sim::Package, sim::Problem> = sim::Package::from_files(a, b); }
fn package_read(a: &std::path::Path) { let _: Result<sim::Package, sim::Problem> = sim::Package::read(a); }
fn package_read_files(a: &std::path::Path) { let _: Result<Vec<(String, Vec<u8>)>, sim::Problem> = sim::Package::read_files(a); }
fn package_name(a: &sim::Package) { let _: &str = sim::Package::name(a); }
fn package_file(a: &sim::Package, b: &str) { let _: Option<&std::sync::Arc<[u8]>> = sim::Package::file(a, b); }
fn package_text(a: &sim::Package, b: &str) { let _: Option<&str> = sim::Package::text(a, b); }
fn package_files(a: &sim::Package) { let _ = sim::Package::files(a); }
fn package_scripts(a: &sim::Package) { let _ = sim::Package::scripts(a); }
fn package_test_files(a: &sim::Package) { let _ = sim::Package::test_files(a); }
fn package_shown_path(a: &sim::Package, b: &str) { let _: String = sim::Package::shown_path(a, b); }
fn traits_of_package() where sim::Package: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_sources(it: &sim::Sources) { let sim::Sources { .. } = it; }
fn sources_new(a: &str, b: impl IntoIterator<Item = std::sync::Arc<sim::Package>>) { let _: Result<sim::Sources, sim::Problem> = sim::Sources::new(a, b); }
fn sources_game(a: &sim::Sources) { let _: &str = sim::Sources::game(a); }
fn sources_mods(a: &sim::Sources) { let _: &[std::sync::Arc<sim::Package>] = sim::Sources::mods(a); }
fn sources_package(a: &sim::Sources, b: &str) { let _: Option<&std::sync::Arc<sim::Package>> = sim::Sources::package(a, b); }
fn sources_file(a: &sim::Sources, b: &str) { let _: Option<&std::sync::Arc<[u8]>> = sim::Sources::file(a, b); }
fn sources_changes(a: &sim::Sources, b: &sim::Sources) { let _: Vec<String> = sim::Sources::changes(a, b); }
fn sources_all_files(a: &sim::Sources) { let _: std::collections::BTreeMap<String, &std::sync::Arc<[u8]>> = sim::Sources::all_files(a); }
fn sources_from_files(a: &str, b: impl IntoIterator<Item = (String, Vec<u8>)>) { let _: Result<sim::Sources, sim::Problem> = sim::Sources::from_files(a, b); }
fn traits_of_sources() where sim::Sources: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_watcher(it: &sim::Watcher) { let sim::Watcher { .. } = it; }
fn watcher_new() { let _: Result<sim::Watcher, sim::Problem> = sim::Watcher::new(); }
fn watcher_add(a: &mut sim::Watcher, b: &sim::Sources) { let _: Result<(), sim::Problem> = sim::Watcher::add(a, b); }
fn watcher_add_folder(a: &mut sim::Watcher, b: &std::path::Path) { let _: Result<(), sim::Problem> = sim::Watcher::add_folder(a, b); }
fn watcher_settled(a: &mut sim::Watcher) { let _: bool = sim::Watcher::settled(a); }
fn traits_of_watcher() where sim::Watcher: Send {}
fn is_place(it: &sim::Place) { let sim::Place { file, mod_name, line, source, focus } = it; let _: &String = file; let _: &Option<String> = mod_name; let _: &Option<u32> = line; let _: &Option<String> = source; let _: &Option<String> = focus; }
fn traits_of_place() where sim::Place: Clone + Default + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_problem(it: &sim::Problem) { let sim::Problem { severity, message, hint, place, stack } = it; let _: &sim::Severity = severity; let _: &String = message; let _: &Option<String> = hint; let _: &Option<Box<sim::Place>> = place; let _: &Vec<String> = stack; }
fn problem_new(a: impl Into<String>) { let _: sim::Problem = sim::Problem::new(a); }
fn problem_warning(a: impl Into<String>) { let _: sim::Problem = sim::Problem::warning(a); }
fn problem_hint(a: sim::Problem, b: impl Into<String>) { let _: sim::Problem = sim::Problem::hint(a, b); }
fn problem_in_file(a: sim::Problem, b: impl AsRef<std::path::Path>) { let _: sim::Problem = sim::Problem::in_file(a, b); }
fn problem_at_line(a: sim::Problem, b: u32, c: &str) { let _: sim::Problem = sim::Problem::at_line(a, b, c); }
fn problem_is_error(a: &sim::Problem) { let _: bool = sim::Problem::is_error(a); }
fn traits_of_problem() where sim::Problem: Clone + Default + Eq + PartialEq + Send + std::error::Error + std::fmt::Debug + std::fmt::Display {}
fn is_problems(it: &sim::Problems) { let sim::Problems(a) = it; let _: &Vec<sim::Problem> = a; }
fn problems_in_file(a: sim::Problems, b: impl AsRef<std::path::Path>) { let _: sim::Problems = sim::Problems::in_file(a, b); }
fn traits_of_problems() where sim::Problems: Clone + Default + Eq + PartialEq + Send + std::error::Error + std::fmt::Debug + std::fmt::Display {}
fn is_severity(it: &sim::Severity) { match it {
    sim::Severity::Error => {}
    sim::Severity::Warning => {}
} }
fn traits_of_severity() where sim::Severity: Clone + Copy + Default + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_form(it: &sim::Form) { let sim::Form { game, title, settings } = it; let _: &String = game; let _: &String = title; let _: &Vec<sim::Setting> = settings; }
fn traits_of_form() where sim::Form: Clone + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_seat(it: &sim::Seat) { let sim::Seat { name, team, bot } = it; let _: &String = name; let _: &Option<u8> = team; let _: &bool = bot; }
fn traits_of_seat() where sim::Seat: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_seating(it: &sim::Seating) { let sim::Seating { seat, name, bot } = it; let _: &u32 = seat; let _: &Option<String> = name; let _: &bool = bot; }
fn traits_of_seating() where sim::Seating: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_setting(it: &sim::Setting) { let sim::Setting { name, doc, default, options } = it; let _: &String = name; let _: &String = doc; let _: &String = default; let _: &Vec<String> = options; }
fn traits_of_setting() where sim::Setting: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_input(it: &sim::Input) { match it {
    sim::Input::Commands(a) => { let _: &sim::Commands = a; }
    sim::Input::Rules(a) => { let _: &std::sync::Arc<sim::Sources> = a; }
    sim::Input::Console(a) => { let _: &String = a; }
    sim::Input::Bots => {}
    sim::Input::Seat(a) => { let _: &sim::Seating = a; }
} }
fn traits_of_input() where sim::Input: Clone + Send + std::fmt::Debug {}
fn is_reload(it: &sim::Reload) { match it {
    sim::Reload::Done(a) => { let _: &Vec<String> = a; }
    sim::Reload::Refused(a) => { let _: &sim::Problems = a; }
} }
fn traits_of_reload() where sim::Reload: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_replay(it: &sim::Replay) { let sim::Replay { .. } = it; }
fn replay_version_warning(a: &sim::Replay) { let _: Option<sim::Problem> = sim::Replay::version_warning(a); }
fn replay_check(a: &sim::Replay) { let _: Result<sim::Simulation, sim::Problems> = sim::Replay::check(a); }
fn replay_to_bytes(a: &sim::Replay) { let _: Vec<u8> = sim::Replay::to_bytes(a); }
fn replay_from_bytes(a: &[u8]) { let _: Result<sim::Replay, sim::Problem> = sim::Replay::from_bytes(a); }
fn replay_write(a: &sim::Replay, b: &std::path::Path) { let _: Result<(), sim::Problem> = sim::Replay::write(a, b); }
fn replay_read(a: &std::path::Path) { let _: Result<sim::Replay, sim::Problem> = sim::Replay::read(a); }
fn traits_of_replay() where sim::Replay: Send {}
fn is_session(it: &sim::Session) { let sim::Session { .. } = it; }
fn session_collect_eagerly(a: &sim::Session) { let _ = sim::Session::collect_eagerly(a); }
fn session_forget_checkpoints(a: &mut sim::Session) { let _ = sim::Session::forget_checkpoints(a); }
fn session_adopt(a: &mut sim::Session, b: &std::sync::Arc<sim::Sources>, c: &sim::Snapshot) { let _: Result<(), sim::Problems> = sim::Session::adopt(a, b, c); }
fn session_watch(a: &mut sim::Session) { let _: Result<(), sim::Problem> = sim::Session::watch(a); }
fn session_poll(a: &mut sim::Session) { let _: Option<sim::Reload> = sim::Session::poll(a); }
fn session_reload_from_disk(a: &mut sim::Session) { let _: Option<sim::Reload> = sim::Session::reload_from_disk(a); }
fn session_refused_edit(a: &sim::Session) { let _: Option<&sim::Problems> = sim::Session::refused_edit(a); }
fn session_offers_restart(a: &sim::Session) { let _: bool = sim::Session::offers_restart(a); }
fn session_decline_restart(a: &mut sim::Session) { let _ = sim::Session::decline_restart(a); }
fn session_reload(a: &mut sim::Session, b: std::sync::Arc<sim::Sources>) { let _: Result<(), sim::Problems> = sim::Session::reload(a, b); }
fn session_replay(a: &mut sim::Session) { let _: Result<sim::Replay, sim::Problem> = sim::Session::replay(a); }
fn session_of_replay(a: sim::Library, b: sim::Replay) { let _: Result<sim::Session, sim::Problems> = sim::Session::of_replay(a, b); }
fn session_save_as_test(a: &mut sim::Session, b: &std::path::Path, c: &str, d: sim::Tick) { let _: Result<std::path::PathBuf, sim::Problems> = sim::Session::save_as_test(a, b, c, d); }
fn session_verify(a: &mut sim::Session) { let _: Result<(), sim::Problem> = sim::Session::verify(a); }
fn session_compare_with_twin(a: &sim::Session) { let _: Result<(), sim::Problem> = sim::Session::compare_with_twin(a); }
fn session_what_if(a: &mut sim::Session) { let _: Result<sim::Task<Result<sim::WhatIf, sim::Problems>>, sim::Problems> = sim::Session::what_if(a); }
fn session_start(a: sim::Library, b: sim::Sources, c: sim::Start) { let _: Result<sim::Session, sim::Problems> = sim::Session::start(a, b, c); }
fn session_begin(a: sim::Library, b: sim::Simulation, c: sim::Start) { let _: Result<sim::Session, sim::Problems> = sim::Session::begin(a, b, c); }
fn session_resume(a: sim::Library, b: sim::Sources, c: &sim::Snapshot) { let _: Result<sim::Session, sim::Problems> = sim::Session::resume(a, b, c); }
fn session_open(a: sim::Library, b: &std::path::Path) { let _: Result<sim::Session, sim::Problems> = sim::Session::open(a, b); }
fn session_restart(a: &mut sim::Session, b: sim::Start) { let _: Result<(), sim::Problems> = sim::Session::restart(a, b); }
fn session_load(a: &mut sim::Session, b: &std::path::Path) { let _: Result<(), sim::Problems> = sim::Session::load(a, b); }
fn session_save(a: &mut sim::Session, b: &std::path::Path) { let _: Result<(), sim::Problem> = sim::Session::save(a, b); }
fn session_snapshot(a: &mut sim::Session) { let _: Result<sim::Snapshot, sim::Problem> = sim::Session::snapshot(a); }
fn session_library(a: &sim::Session) { let _: &sim::Library = sim::Session::library(a); }
fn session_simulation(a: &sim::Session) { let _: &sim::Simulation = sim::Session::simulation(a); }
fn session_now(a: &sim::Session) { let _: sim::Tick = sim::Session::now(a); }
fn session_how_it_began(a: &sim::Session) { let _: sim::Start = sim::Session::how_it_began(a); }
fn session_generation(a: &sim::Session) { let _: u64 = sim::Session::generation(a); }
fn session_fault(a: &sim::Session) { let _: Option<&sim::Problem> = sim::Session::fault(a); }
fn session_dismiss_fault(a: &mut sim::Session) { let _ = sim::Session::dismiss_fault(a); }
fn session_take_warnings(a: &mut sim::Session) { let _: Vec<sim::Problem> = sim::Session::take_warnings(a); }
fn session_set_developer(a: &mut sim::Session, b: bool) { let _ = sim::Session::set_developer(a, b); }
fn session_keep_no_checkpoints(a: &mut sim::Session) { let _ = sim::Session::keep_no_checkpoints(a); }
fn session_record_checksums(a: &mut sim::Session) { let _ = sim::Session::record_checksums(a); }
fn session_tick(a: &mut sim::Session) { let _: Result<(), sim::Problem> = sim::Session::tick(a); }
fn session_input(a: &mut sim::Session, b: sim::Input) { let _: Result<Vec<String>, sim::Problem> = sim::Session::input(a, b); }
fn session_send_outbox(a: &mut sim::Session) { let _: Result<Vec<String>, sim::Problem> = sim::Session::send_outbox(a); }
fn session_console(a: &mut sim::Session, b: &str) { let _: Result<String, sim::Problem> = sim::Session::console(a, b); }
fn session_span(a: &sim::Session) { let _: (sim::Tick, sim::Tick) = sim::Session::span(a); }
fn session_inputs(a: &sim::Session) { let _: &[(sim::Tick, sim::Input)] = sim::Session::inputs(a); }
fn session_timeline_bytes(a: &sim::Session) { let _: usize = sim::Session::timeline_bytes(a); }
fn session_seek(a: &mut sim::Session, b: sim::Tick) { let _: Result<(), sim::Problem> = sim::Session::seek(a, b); }
fn is_what_if(it: &sim::WhatIf) { let sim::WhatIf { from, to, parts, refused, outcome_then, outcome_now, fault } = it; let _: &sim::Tick = from; let _: &sim::Tick = to; let _: &Option<(sim::Tick, Vec<sim::Difference>)> = parts; let _: &Vec<(sim::Tick, String)> = refused; let _: &serde_json::Value = outcome_then; let _: &serde_json::Value = outcome_now; let _: &Option<sim::Problem> = fault; }
fn traits_of_what_if() where sim::WhatIf: Clone + Default + Send + std::fmt::Debug {}
fn is_commands(it: &sim::Commands) { let _ = it; }
fn commands_count(a: &sim::Commands) { let _: usize = sim::Commands::count(a); }
fn commands_to_json(a: &sim::Commands) { let _: serde_json::Value = sim::Commands::to_json(a); }
fn commands_from_json(a: &serde_json::Value) { let _: Result<sim::Commands, sim::Problem> = sim::Commands::from_json(a); }
fn traits_of_commands() where sim::Commands: Clone + Send + std::fmt::Debug {}
fn is_simulation(it: &sim::Simulation) { let sim::Simulation { .. } = it; }
fn simulation_lua_types(a: &sim::Simulation, b: &str) { let _: Result<String, sim::Problem> = sim::Simulation::lua_types(a, b); }
fn simulation_manual(a: &sim::Simulation, b: &str) { let _: Result<String, sim::Problem> = sim::Simulation::manual(a, b); }
fn simulation_selene_library(a: &sim::Simulation) { let _: Result<String, sim::Problem> = sim::Simulation::selene_library(a); }
fn simulation_inspect(a: &sim::Simulation, b: Option<u32>, c: &[String]) { let _: Result<Vec<sim::scene::Row>, sim::Problem> = sim::Simulation::inspect(a, b, c); }
fn simulation_own_title(a: &sim::Simulation) { let _: Option<String> = sim::Simulation::own_title(a); }
fn simulation_seats(a: &sim::Simulation) { let _: Result<Vec<sim::Seat>, sim::Problem> = sim::Simulation::seats(a); }
fn simulation_form(a: &sim::Simulation) { let _: Result<sim::Form, sim::Problem> = sim::Simulation::form(a); }
fn simulation_assign(a: &mut sim::Simulation, b: &sim::Seating) { let _: Result<(), sim::Problem> = sim::Simulation::assign(a, b); }
fn simulation_vet(a: &sim::Simulation, b: &sim::Commands, c: u32, d: bool) { let _: Result<(), sim::Problem> = sim::Simulation::vet(a, b, c, d); }
fn simulation_fix_view(a: &sim::Simulation, b: u32) { let _: Result<(), sim::Problem> = sim::Simulation::fix_view(a, b); }
fn simulation_load(a: std::sync::Arc<sim::Sources>) { let _: Result<sim::Simulation, sim::Problems> = sim::Simulation::load(a); }
fn simulation_load_quietly(a: std::sync::Arc<sim::Sources>) { let _: Result<sim::Simulation, sim::Problems> = sim::Simulation::load_quietly(a); }
fn simulation_sources(a: &sim::Simulation) { let _: &std::sync::Arc<sim::Sources> = sim::Simulation::sources(a); }
fn simulation_tick_rate(a: &sim::Simulation) { let _: u32 = sim::Simulation::tick_rate(a); }
fn simulation_now(a: &sim::Simulation) { let _: sim::Tick = sim::Simulation::now(a); }
fn simulation_ended(a: &sim::Simulation) { let _: bool = sim::Simulation::ended(a); }
fn simulation_is_playable(a: &sim::Simulation) { let _: bool = sim::Simulation::is_playable(a); }
fn simulation_set_quiet(a: &sim::Simulation, b: bool) { let _: bool = sim::Simulation::set_quiet(a, b); }
fn simulation_take_warnings(a: &mut sim::Simulation) { let _: Vec<sim::Problem> = sim::Simulation::take_warnings(a); }
fn simulation_take_printed(a: &sim::Simulation) { let _: Vec<String> = sim::Simulation::take_printed(a); }
fn simulation_check_start(a: &sim::Simulation, b: &sim::Start) { let _: Result<(), sim::Problem> = sim::Simulation::check_start(a, b); }
fn simulation_start(a: &mut sim::Simulation, b: &sim::Start) { let _: Result<(), sim::Problem> = sim::Simulation::start(a, b); }
fn simulation_seat_bots(a: &mut sim::Simulation) { let _: Result<(), sim::Problem> = sim::Simulation::seat_bots(a); }
fn simulation_tick(a: &mut sim::Simulation) { let _: Result<(), sim::Problem> = sim::Simulation::tick(a); }
fn simulation_perform(a: &mut sim::Simulation, b: &sim::Commands) { let _: Result<Vec<String>, sim::Problem> = sim::Simulation::perform(a, b); }
fn simulation_command(a: &sim::Simulation, b: u32, c: &str, d: &serde_json::Value) { let _: Result<sim::Commands, sim::Problem> = sim::Simulation::command(a, b, c, d); }
fn simulation_take_outbox(a: &sim::Simulation) { let _: Result<Option<sim::Commands>, sim::Problem> = sim::Simulation::take_outbox(a); }
fn simulation_evaluate(a: &mut sim::Simulation, b: &str) { let _: Result<String, sim::Problem> = sim::Simulation::evaluate(a, b); }
fn simulation_outcome(a: &sim::Simulation) { let _: Result<serde_json::Value, sim::Problem> = sim::Simulation::outcome(a); }
fn simulation_definitions(a: &sim::Simulation) { let _: Result<serde_json::Value, sim::Problem> = sim::Simulation::definitions(a); }
fn simulation_playtest_setup(a: &sim::Simulation, b: Option<&str>, c: Option<&str>) { let _: Result<serde_json::Value, sim::Problem> = sim::Simulation::playtest_setup(a, b, c); }
fn simulation_validate(a: &mut sim::Simulation) { let _: Vec<sim::Problem> = sim::Simulation::validate(a); }
fn simulation_snapshot(a: &sim::Simulation) { let _: Result<sim::Snapshot, sim::Problem> = sim::Simulation::snapshot(a); }
fn simulation_restore(a: &mut sim::Simulation, b: &sim::Snapshot) { let _: Result<(), sim::Problem> = sim::Simulation::restore(a, b); }
fn simulation_take_profile(a: &sim::Simulation, b: bool) { let _: Result<Vec<(String, String, f64)>, sim::Problem> = sim::Simulation::take_profile(a, b); }
fn simulation_set_developer(a: &sim::Simulation, b: bool) { let _: Result<(), sim::Problem> = sim::Simulation::set_developer(a, b); }
fn is_start(it: &sim::Start) { let sim::Start { seed, setup, bots } = it; let _: &u64 = seed; let _: &serde_json::Map<String, serde_json::Value> = setup; let _: &bool = bots; }
fn traits_of_start() where sim::Start: Clone + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_tick(it: &sim::Tick) { let sim::Tick(a) = it; let _: &u32 = a; }
fn traits_of_tick() where sim::Tick: Clone + Copy + Default + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
fn is_checksum(it: &sim::Checksum) { let sim::Checksum(a) = it; let _: &u64 = a; }
fn traits_of_checksum() where sim::Checksum: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug + std::fmt::Display {}
fn is_difference(it: &sim::Difference) { let sim::Difference { path, ours, theirs } = it; let _: &String = path; let _: &String = ours; let _: &String = theirs; }
fn traits_of_difference() where sim::Difference: Clone + Eq + PartialEq + Send + std::fmt::Debug + std::fmt::Display {}
fn is_packed_snapshot(it: &sim::PackedSnapshot) { let sim::PackedSnapshot { .. } = it; }
fn packed_snapshot_tick(a: &sim::PackedSnapshot) { let _: sim::Tick = sim::PackedSnapshot::tick(a); }
fn packed_snapshot_unpack(a: &sim::PackedSnapshot) { let _: sim::Snapshot = sim::PackedSnapshot::unpack(a); }
fn packed_snapshot_weight(a: &sim::PackedSnapshot) { let _: usize = sim::PackedSnapshot::weight(a); }
fn traits_of_packed_snapshot() where sim::PackedSnapshot: Clone + Send {}
const _: u32 = sim::SIMULATION_VERSION;
fn is_snapshot(it: &sim::Snapshot) { let sim::Snapshot { .. } = it; }
fn snapshot_differences(a: &sim::Snapshot, b: &sim::Snapshot, c: usize) { let _: Vec<sim::Difference> = sim::Snapshot::differences(a, b, c); }
fn snapshot_pack(a: &sim::Snapshot) { let _: sim::PackedSnapshot = sim::Snapshot::pack(a); }
fn snapshot_to_json(a: &sim::Snapshot) { let _: serde_json::Value = sim::Snapshot::to_json(a); }
fn snapshot_from_json(a: &serde_json::Value) { let _: Result<sim::Snapshot, sim::Problem> = sim::Snapshot::from_json(a); }
fn snapshot_to_bytes(a: &sim::Snapshot) { let _: Vec<u8> = sim::Snapshot::to_bytes(a); }
fn snapshot_from_bytes(a: &[u8]) { let _: Result<sim::Snapshot, sim::Problem> = sim::Snapshot::from_bytes(a); }
fn snapshot_write(a: &sim::Snapshot, b: &std::path::Path) { let _: Result<(), sim::Problem> = sim::Snapshot::write(a, b); }
fn snapshot_read(a: &std::path::Path) { let _: Result<sim::Snapshot, sim::Problem> = sim::Snapshot::read(a); }
fn snapshot_tick(a: &sim::Snapshot) { let _: sim::Tick = sim::Snapshot::tick(a); }
fn snapshot_game(a: &sim::Snapshot) { let _: &str = sim::Snapshot::game(a); }
fn snapshot_mods(a: &sim::Snapshot) { let _ = sim::Snapshot::mods(a); }
fn snapshot_checksum(a: &sim::Snapshot) { let _: sim::Checksum = sim::Snapshot::checksum(a); }
fn snapshot_weight(a: &sim::Snapshot) { let _: usize = sim::Snapshot::weight(a); }
fn traits_of_snapshot() where sim::Snapshot: Clone + Send {}
fn is_task<T>(it: &sim::Task<T>) { let _ = it; }
fn task_start<T: Send + 'static>(a: impl FnOnce() -> T + Send + 'static) { let _: sim::Task<T> = sim::Task::start(a); }
fn task_poll<T: Send + 'static>(a: &sim::Task<T>) { let _: Option<T> = sim::Task::poll(a); }
fn task_wait<T: Send + 'static>(a: sim::Task<T>) { let _: Option<T> = sim::Task::wait(a); }
fn is_verdict(it: &sim::Verdict) { let sim::Verdict { file, name, result } = it; let _: &String = file; let _: &String = name; let _: &Result<(), sim::Problems> = result; }
fn traits_of_verdict() where sim::Verdict: Send {}
fn call_run_tests(a: &std::sync::Arc<sim::Sources>, b: &str, c: impl FnMut(sim::Verdict)) { let _ = sim::run_tests(a, b, c); }
}

mod of_net {
use super::*;
const _: usize = net::limits::REQUEST;
const _: usize = net::limits::NOTICE;
const _: usize = net::limits::COMMANDS;
const _: f32 = net::limits::POINTS_A_SECOND;
const _: f32 = net::limits::POINTS_SAVED;
const _: usize = net::limits::BYTES_A_POINT;
const _: f32 = net::limits::HEAVY;
const _: usize = net::limits::NAME;
const _: usize = net::limits::CHAT;
const _: usize = net::limits::SETTING;
const _: u32 = net::limits::SEATS;
const _: usize = net::limits::MEMBERS;
const _: usize = net::limits::CONNECTIONS;
const _: usize = net::limits::BACKLOG;
const _: usize = net::limits::HEAD;
const _: std::time::Duration = net::limits::GREETING;
const _: std::time::Duration = net::limits::SILENCE;
const _: std::time::Duration = net::limits::AFTER_FAULT;
const _: std::time::Duration = net::limits::STAND_IN;
const _: std::time::Duration = net::limits::AWAY;
const _: std::time::Duration = net::limits::ABANDONED;
const _: &str = net::lobby::PLAYERS;
fn is_lobby_room_id(it: &net::lobby::RoomId) { let net::lobby::RoomId(a) = it; let _: &u32 = a; }
fn traits_of_lobby_room_id() where net::lobby::RoomId: Clone + Copy + Default + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display {}
fn is_lobby_member_id(it: &net::lobby::MemberId) { let net::lobby::MemberId(a) = it; let _: &u32 = a; }
fn traits_of_lobby_member_id() where net::lobby::MemberId: Clone + Copy + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_offer(it: &net::lobby::Offer) { let net::lobby::Offer { game, title, mods } = it; let _: &String = game; let _: &String = title; let _: &Vec<String> = mods; }
fn traits_of_lobby_offer() where net::lobby::Offer: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_plan(it: &net::lobby::Plan) { let net::lobby::Plan { game, mods, players, setup, seed, stand_ins } = it; let _: &String = game; let _: &Vec<String> = mods; let _: &u32 = players; let _: &std::collections::BTreeMap<String, String> = setup; let _: &Option<u64> = seed; let _: &bool = stand_ins; }
fn lobby_plan_new(a: &str, b: u32) { let _: net::lobby::Plan = net::lobby::Plan::new(a, b); }
fn traits_of_lobby_plan() where net::lobby::Plan: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_stage(it: &net::lobby::Stage) { match it {
    net::lobby::Stage::Gathering => {}
    net::lobby::Stage::Playing => {}
    net::lobby::Stage::Over => {}
} }
fn traits_of_lobby_stage() where net::lobby::Stage: Clone + Copy + Default + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_pace(it: &net::lobby::Pace) { let net::lobby::Pace { paused, speed } = it; let _: &bool = paused; let _: &f32 = speed; }
fn traits_of_lobby_pace() where net::lobby::Pace: Clone + Copy + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_summary(it: &net::lobby::Summary) { let net::lobby::Summary { id, name, game, stage, tick, seats, open, people, automatic } = it; let _: &net::lobby::RoomId = id; let _: &String = name; let _: &String = game; let _: &net::lobby::Stage = stage; let _: &sim::Tick = tick; let _: &u32 = seats; let _: &u32 = open; let _: &u32 = people; let _: &bool = automatic; }
fn traits_of_lobby_summary() where net::lobby::Summary: Clone + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_member(it: &net::lobby::Member) { let net::lobby::Member { id, name, seat, ready, present, autopilot } = it; let _: &net::lobby::MemberId = id; let _: &String = name; let _: &Option<u32> = seat; let _: &bool = ready; let _: &bool = present; let _: &bool = autopilot; }
fn traits_of_lobby_member() where net::lobby::Member: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_place(it: &net::lobby::Place) { let net::lobby::Place { name, team, bot } = it; let _: &String = name; let _: &Option<u8> = team; let _: &bool = bot; }
fn traits_of_lobby_place() where net::lobby::Place: Clone + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_lobby_room_state(it: &net::lobby::RoomState) { let net::lobby::RoomState { id, name, plan, form, stage, pace, host, places, members, problem } = it; let _: &net::lobby::RoomId = id; let _: &String = name; let _: &net::lobby::Plan = plan; let _: &sim::Form = form; let _: &net::lobby::Stage = stage; let _: &net::lobby::Pace = pace; let _: &Option<net::lobby::MemberId> = host; let _: &Vec<net::lobby::Place> = places; let _: &Vec<net::lobby::Member> = members; let _: &Option<String> = problem; }
fn lobby_room_state_member(a: &net::lobby::RoomState, b: net::lobby::MemberId) { let _: Option<&net::lobby::Member> = net::lobby::RoomState::member(a, b); }
fn lobby_room_state_holder(a: &net::lobby::RoomState, b: u32) { let _: Option<&net::lobby::Member> = net::lobby::RoomState::holder(a, b); }
fn lobby_room_state_open_seats(a: &net::lobby::RoomState) { let _ = net::lobby::RoomState::open_seats(a); }
fn lobby_room_state_awaited(a: &net::lobby::RoomState) { let _: Option<&net::lobby::Member> = net::lobby::RoomState::awaited(a); }
fn lobby_room_state_settings(a: &net::lobby::RoomState, b: Option<u32>) { let _ = net::lobby::RoomState::settings(a, b); }
fn lobby_room_state_value<'a>(a: &'a net::lobby::RoomState, b: &'a sim::Setting) { let _: &'a str = net::lobby::RoomState::value(a, b); }
fn traits_of_lobby_room_state() where net::lobby::RoomState: Clone + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn call_lobby_seat_of(a: &str) { let _: Option<u32> = net::lobby::seat_of(a); }
fn is_protocol_version(it: &net::protocol::Version) { let net::protocol::Version { release, protocol, simulation } = it; let _: &String = release; let _: &u32 = protocol; let _: &u32 = simulation; }
fn protocol_version_ours() { let _: net::protocol::Version = net::protocol::Version::ours(); }
fn traits_of_protocol_version() where net::protocol::Version: Clone + Default + Eq + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display {}
fn is_protocol_hello(it: &net::protocol::Hello) { let net::protocol::Hello { version, name, password, token, autopilot } = it; let _: &net::protocol::Version = version; let _: &String = name; let _: &String = password; let _: &Option<String> = token; let _: &bool = autopilot; }
fn traits_of_protocol_hello() where net::protocol::Hello: Clone + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_protocol_request(it: &net::protocol::Request) { match it {
    net::protocol::Request::Hello(a) => { let _: &net::protocol::Hello = a; }
    net::protocol::Request::Ping(a) => { let _: &u64 = a; }
    net::protocol::Request::Rooms => {}
    net::protocol::Request::Create { name, plan } => { let _: &String = name; let _: &net::lobby::Plan = plan; }
    net::protocol::Request::Enter { room, watch } => { let _: &net::lobby::RoomId = room; let _: &bool = watch; }
    net::protocol::Request::Quick { game } => { let _: &Option<String> = game; }
    net::protocol::Request::Leave => {}
    net::protocol::Request::Chat(a) => { let _: &String = a; }
    net::protocol::Request::Sit(a) => { let _: &Option<u32> = a; }
    net::protocol::Request::Ready(a) => { let _: &bool = a; }
    net::protocol::Request::Autopilot(a) => { let _: &bool = a; }
    net::protocol::Request::Set { name, value } => { let _: &String = name; let _: &String = value; }
    net::protocol::Request::Commands { number, commands } => { let _: &u32 = number; let _: &serde_json::Value = commands; }
    net::protocol::Request::Want(a) => { let _: &Vec<net::protocol::Digest> = a; }
    net::protocol::Request::Resync { parted } => { let _: &Option<sim::Tick> = parted; }
    net::protocol::Request::Report(a) => { let _: &String = a; }
    net::protocol::Request::Plan(a) => { let _: &net::lobby::Plan = a; }
    net::protocol::Request::Bot { seat, on } => { let _: &u32 = seat; let _: &bool = on; }
    net::protocol::Request::Start => {}
    net::protocol::Request::Again => {}
    net::protocol::Request::Pace(a) => { let _: &net::lobby::Pace = a; }
    net::protocol::Request::Console(a) => { let _: &String = a; }
} }
fn traits_of_protocol_request() where net::protocol::Request: Clone + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_protocol_notice(it: &net::protocol::Notice) { match it {
    net::protocol::Notice::Welcome { token, games, returning } => { let _: &String = token; let _: &Vec<net::lobby::Offer> = games; let _: &bool = returning; }
    net::protocol::Notice::Pong(a) => { let _: &u64 = a; }
    net::protocol::Notice::Rooms(a) => { let _: &Vec<net::lobby::Summary> = a; }
    net::protocol::Notice::Room { you, room } => { let _: &net::lobby::MemberId = you; let _: &Box<net::lobby::RoomState> = room; }
    net::protocol::Notice::Left => {}
    net::protocol::Notice::Chat { from, text } => { let _: &Option<String> = from; let _: &String = text; }
    net::protocol::Notice::Refused(a) => { let _: &String = a; }
    net::protocol::Notice::Dismissed(a) => { let _: &String = a; }
    net::protocol::Notice::Answer(a) => { let _: &Result<String, String> = a; }
    net::protocol::Notice::File(a) => { let _: &String = a; }
    net::protocol::Notice::Truth(a) => { let _: &serde_json::Value = a; }
    net::protocol::Notice::Step(a) => { let _: &net::protocol::Step = a; }
} }
fn traits_of_protocol_notice() where net::protocol::Notice: Clone + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_protocol_step(it: &net::protocol::Step) { match it {
    net::protocol::Step::Begin { rules, snapshot } => { let _: &net::protocol::Listing = rules; let _: &serde_json::Value = snapshot; }
    net::protocol::Step::Tick(a) => { let _: &sim::Tick = a; }
    net::protocol::Step::Check(a) => { let _: &u64 = a; }
    net::protocol::Step::Commands { from, number, commands } => { let _: &net::lobby::MemberId = from; let _: &u32 = number; let _: &serde_json::Value = commands; }
    net::protocol::Step::Dropped { number, reason } => { let _: &u32 = number; let _: &String = reason; }
    net::protocol::Step::Seat(a) => { let _: &sim::Seating = a; }
    net::protocol::Step::Console(a) => { let _: &String = a; }
    net::protocol::Step::Reload(a) => { let _: &net::protocol::Listing = a; }
    net::protocol::Step::End(a) => { let _: &u64 = a; }
} }
fn traits_of_protocol_step() where net::protocol::Step: Clone + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_protocol_digest(it: &net::protocol::Digest) { let _ = it; }
fn protocol_digest_of(a: &[u8]) { let _: net::protocol::Digest = net::protocol::Digest::of(a); }
fn traits_of_protocol_digest() where net::protocol::Digest: Clone + Eq + Ord + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_protocol_listing(it: &net::protocol::Listing) { let net::protocol::Listing { game, files } = it; let _: &String = game; let _: &std::collections::BTreeMap<String, net::protocol::Digest> = files; }
fn traits_of_protocol_listing() where net::protocol::Listing: Clone + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_wire_malformed(it: &net::wire::Malformed) { match it {
    net::wire::Malformed::TooLarge(a) => { let _: &usize = a; }
    net::wire::Malformed::Damaged => {}
    net::wire::Malformed::Unknown(a) => { let _: &String = a; }
} }
fn traits_of_wire_malformed() where net::wire::Malformed: Eq + PartialEq + Send + std::error::Error + std::fmt::Debug + std::fmt::Display {}
fn call_wire_encode(a: &impl serde::Serialize) { let _: Vec<u8> = net::wire::encode(a); }
fn call_wire_decode<T: serde::de::DeserializeOwned>(a: &[u8], b: usize) { let _: Result<T, net::wire::Malformed> = net::wire::decode(a, b); }
fn is_wire_writer(it: &net::wire::Writer) { let _ = it; }
fn wire_writer_write(a: &mut net::wire::Writer, b: &[u8]) { let _: Vec<u8> = net::wire::Writer::write(a, b); }
fn traits_of_wire_writer() where net::wire::Writer: Default + Send {}
fn is_wire_reader(it: &net::wire::Reader) { let _ = it; }
fn wire_reader_new(a: usize) { let _: net::wire::Reader = net::wire::Reader::new(a); }
fn wire_reader_read<T: serde::de::DeserializeOwned>(a: &mut net::wire::Reader, b: &[u8]) { let _: Result<T, net::wire::Malformed> = net::wire::Reader::read(a, b); }
fn traits_of_wire_reader() where net::wire::Reader: Send {}
fn call_wire_printable(a: &str) { let _: String = net::wire::printable(a); }
fn is_client(it: &net::Client) { let net::Client { .. } = it; }
fn client_take_match(a: &mut net::Client) { let _: Option<sim::Session> = net::Client::take_match(a); }
fn client_in_match(a: &net::Client) { let _: bool = net::Client::in_match(a); }
fn client_finished(a: &net::Client) { let _: bool = net::Client::finished(a); }
fn client_pending(a: &net::Client) { let _: usize = net::Client::pending(a); }
fn client_send_outbox(a: &mut net::Client, b: &mut sim::Session) { let _ = net::Client::send_outbox(a, b); }
fn client_command(a: &mut net::Client, b: &mut sim::Session, c: sim::Commands) { let _ = net::Client::command(a, b, c); }
fn client_drive(a: &mut net::Client, b: &mut sim::Session, c: Option<f32>) { let _: f32 = net::Client::drive(a, b, c); }
fn client_new(a: impl net::Link + 'static, b: sim::Library, c: net::Identity) { let _: net::Client = net::Client::new(a, b, c); }
fn client_status(a: &net::Client) { let _: &net::Status = net::Client::status(a); }
fn client_token(a: &net::Client) { let _: Option<&str> = net::Client::token(a); }
fn client_round_trip(a: &net::Client) { let _: std::time::Duration = net::Client::round_trip(a); }
fn client_games(a: &net::Client) { let _: &[net::lobby::Offer] = net::Client::games(a); }
fn client_rooms(a: &net::Client) { let _: &[net::lobby::Summary] = net::Client::rooms(a); }
fn client_room(a: &net::Client) { let _: Option<&net::lobby::RoomState> = net::Client::room(a); }
fn client_me(a: &net::Client) { let _: Option<&net::lobby::Member> = net::Client::me(a); }
fn client_is_host(a: &net::Client) { let _: bool = net::Client::is_host(a); }
fn client_files_awaited(a: &net::Client) { let _: usize = net::Client::files_awaited(a); }
fn client_take_news(a: &mut net::Client) { let _: Vec<net::News> = net::Client::take_news(a); }
fn client_ask(a: &mut net::Client, b: net::protocol::Request) { let _ = net::Client::ask(a, b); }
fn client_update(a: &mut net::Client, b: std::time::Duration) { let _ = net::Client::update(a, b); }
fn is_identity(it: &net::Identity) { let net::Identity { name, password, token, autopilot } = it; let _: &String = name; let _: &String = password; let _: &Option<String> = token; let _: &bool = autopilot; }
fn traits_of_identity() where net::Identity: Clone + Default + Send + std::fmt::Debug {}
fn is_news(it: &net::News) { match it {
    net::News::Chat { from, text } => { let _: &Option<String> = from; let _: &String = text; }
    net::News::Refused(a) => { let _: &String = a; }
    net::News::Answer(a) => { let _: &Result<String, String> = a; }
    net::News::Reloaded { tick, files } => { let _: &sim::Tick = tick; let _: &Vec<String> = files; }
    net::News::Parted(a) => { let _: &String = a; }
} }
fn traits_of_news() where net::News: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_status(it: &net::Status) { match it {
    net::Status::Connecting => {}
    net::Status::Online => {}
    net::Status::Reconnecting => {}
    net::Status::Failed(a) => { let _: &sim::Problems = a; }
} }
fn traits_of_status() where net::Status: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_invitation(it: &net::Invitation) { let net::Invitation { server, room } = it; let _: &String = server; let _: &Option<net::lobby::RoomId> = room; }
fn invitation_read(a: &str) { let _: net::Invitation = net::Invitation::read(a); }
fn invitation_link(a: Option<&str>, b: &str, c: net::lobby::RoomId) { let _: String = net::Invitation::link(a, b, c); }
fn traits_of_invitation() where net::Invitation: PartialEq + Send + std::fmt::Debug {}
fn is_heard(it: &net::Heard) { match it {
    net::Heard::Opened => {}
    net::Heard::Message(a) => { let _: &Vec<u8> = a; }
    net::Heard::Closed(a) => { let _: &String = a; }
} }
fn traits_of_heard() where net::Heard: Eq + PartialEq + Send + std::fmt::Debug {}
struct OurLink;
impl net::Link for OurLink {
    fn open(self: &mut Self) { unreachable!() }
    fn send(self: &mut Self, _: Vec<u8>) { unreachable!() }
    fn poll(self: &mut Self) -> Option<net::Heard> { unreachable!() }
}
fn is_config(it: &net::Config) { let net::Config { listen, library, password, files, saves, replays, most_rooms, check_every, openings, log } = it; let _: &String = listen; let _: &sim::Library = library; let _: &String = password; let _: &Option<std::path::PathBuf> = files; let _: &Option<std::path::PathBuf> = saves; let _: &Option<std::path::PathBuf> = replays; let _: &usize = most_rooms; let _: &Option<u32> = check_every; let _: &Vec<net::Opening> = openings; let _: &Box<dyn Fn(&str) + Send + Sync> = log; }
fn config_new(a: &str, b: sim::Library) { let _: net::Config = net::Config::new(a, b); }
fn traits_of_config() where net::Config: Send {}
fn is_opening(it: &net::Opening) { let net::Opening { plan, last_tick, speed } = it; let _: &net::lobby::Plan = plan; let _: &Option<sim::Tick> = last_tick; let _: &f32 = speed; }
fn traits_of_opening() where net::Opening: Clone + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_server(it: &net::Server) { let net::Server { .. } = it; }
fn server_start(a: net::Config) { let _: Result<net::Server, sim::Problems> = net::Server::start(a); }
fn server_address(a: &net::Server) { let _: std::net::SocketAddr = net::Server::address(a); }
fn server_rooms(a: &net::Server) { let _: Vec<net::lobby::Summary> = net::Server::rooms(a); }
fn server_holds(a: &net::Server, b: &str) { let _: bool = net::Server::holds(a, b); }
fn traits_of_server() where net::Server: Send {}
fn is_socket(it: &net::Socket) { let net::Socket { .. } = it; }
fn socket_new(a: &str) { let _: Result<net::Socket, sim::Problem> = net::Socket::new(a); }
fn traits_of_socket() where net::Socket: Send {}
}

mod of_view {
use super::*;
const _: f32 = view::controls::HEIGHT;
const _: f32 = view::controls::BOX;
fn is_controls_click(it: &view::controls::Click) { let view::controls::Click { from, to, right } = it; let _: &egui::Pos2 = from; let _: &egui::Pos2 = to; let _: &bool = right; }
fn traits_of_controls_click() where view::controls::Click: Clone + Copy + Send {}
fn call_controls_offer(a: &egui::Context, b: Option<view::controls::Click>) { let _ = view::controls::offer(a, b); }
fn call_controls_offered(a: &egui::Context) { let _: Option<view::controls::Click> = view::controls::offered(a); }
fn call_controls_claim(a: &egui::Ui, b: egui::Rect) { let _: Option<view::controls::Click> = view::controls::claim(a, b); }
fn call_controls_pressed(a: &egui::Ui, b: egui::Rect) { let _: bool = view::controls::pressed(a, b); }
fn call_controls_plate(a: &egui::Ui, b: egui::Rect, c: &str, d: bool, e: bool) { let _: egui::Color32 = view::controls::plate(a, b, c, d, e); }
fn call_controls_tick_box(a: &egui::Ui, b: egui::Rect, c: &str, d: bool) { let _ = view::controls::tick_box(a, b, c, d); }
fn is_controls_button<'a>(it: &view::controls::Button<'a>) { let view::controls::Button { .. } = it; }
fn controls_button_hint<'a>(a: view::controls::Button<'a>, b: &'a str) { let _: view::controls::Button<'a> = view::controls::Button::hint(a, b); }
fn controls_button_size<'a>(a: view::controls::Button<'a>, b: f32, c: f32) { let _: view::controls::Button<'a> = view::controls::Button::size(a, b, c); }
fn controls_button_slim<'a>(a: view::controls::Button<'a>) { let _: view::controls::Button<'a> = view::controls::Button::slim(a); }
fn controls_button_selected<'a>(a: view::controls::Button<'a>, b: bool) { let _: view::controls::Button<'a> = view::controls::Button::selected(a, b); }
fn controls_button_primary<'a>(a: view::controls::Button<'a>) { let _: view::controls::Button<'a> = view::controls::Button::primary(a); }
fn controls_button_verbatim<'a>(a: view::controls::Button<'a>) { let _: view::controls::Button<'a> = view::controls::Button::verbatim(a); }
fn controls_button_enabled<'a>(a: view::controls::Button<'a>, b: bool) { let _: view::controls::Button<'a> = view::controls::Button::enabled(a, b); }
fn controls_button_show<'a>(a: view::controls::Button<'a>, b: &mut egui::Ui) { let _: bool = view::controls::Button::show(a, b); }
fn call_controls_button(a: &str) { let _: view::controls::Button<'_> = view::controls::button(a); }
fn call_controls_toggle(a: &mut egui::Ui, b: &str, c: &str, d: &mut bool) { let _: bool = view::controls::toggle(a, b, c, d); }
fn call_controls_toggle_verbatim(a: &mut egui::Ui, b: &str, c: &str, d: &mut bool) { let _: bool = view::controls::toggle_verbatim(a, b, c, d); }
fn is_language_phrasebook(it: &view::language::Phrasebook) { let view::language::Phrasebook { .. } = it; }
fn language_phrasebook_add(a: &mut view::language::Phrasebook, b: &str, c: &str) { let _: Result<(), String> = view::language::Phrasebook::add(a, b, c); }
fn language_phrasebook_covers(a: &view::language::Phrasebook, b: &str) { let _: bool = view::language::Phrasebook::covers(a, b); }
fn language_phrasebook_translate(a: &view::language::Phrasebook, b: &str) { let _: Option<String> = view::language::Phrasebook::translate(a, b); }
fn traits_of_language_phrasebook() where view::language::Phrasebook: Clone + Default + Send {}
fn is_language_texts(it: &view::language::Texts) { let view::language::Texts { format, language, texts } = it; let _: &u64 = format; let _: &String = language; let _: &serde_json::Map<String, serde_json::Value> = texts; }
fn language_texts_new(a: String) { let _: view::language::Texts = view::language::Texts::new(a); }
fn language_texts_parse(a: &[u8]) { let _: Result<view::language::Texts, sim::Problem> = view::language::Texts::parse(a); }
fn traits_of_language_texts() where view::language::Texts: Clone + Send + serde::Serialize + serde::de::DeserializeOwned {}
fn is_language_translation(it: &view::language::Translation) { let view::language::Translation { code, of, contents } = it; let _: &String = code; let _: &String = of; let _: &view::language::Texts = contents; }
fn language_translation_is_pack(a: &sim::Package) { let _: bool = view::language::Translation::is_pack(a); }
fn language_translation_all_in(a: &sim::Package, b: &mut Vec<sim::Problem>) { let _: Vec<view::language::Translation> = view::language::Translation::all_in(a, b); }
fn language_translation_installed(a: &sim::Library, b: &mut Vec<sim::Problem>) { let _: Vec<view::language::Translation> = view::language::Translation::installed(a, b); }
fn language_translation_gather(a: &[view::language::Translation], b: &str, c: Option<&[String]>) { let _: view::language::Phrasebook = view::language::Translation::gather(a, b, c); }
fn traits_of_language_translation() where view::language::Translation: Clone + Send {}
const _: &str = view::language::ENGLISH;
fn call_language_say<'a>(a: &egui::Context, b: &'a str) { let _: std::borrow::Cow<'a, str> = view::language::say(a, b); }
fn call_language_form_texts(a: &serde_json::Value) { let _: Vec<String> = view::language::form_texts(a); }
fn call_report_show(a: &mut egui::Ui, b: &[sim::Problem]) { let _ = view::report::show(a, b); }
const _: &str = view::settings::ENGINE;
fn is_settings_settings(it: &view::settings::Settings) { let view::settings::Settings { volume, music, effects, scale, language, colour_blind, keys, mods, mod_settings, preferences, .. } = it; let _: &u16 = volume; let _: &u16 = music; let _: &u16 = effects; let _: &u16 = scale; let _: &String = language; let _: &bool = colour_blind; let _: &std::collections::BTreeMap<String, std::collections::BTreeMap<String, String>> = keys; let _: &std::collections::BTreeMap<String, Vec<String>> = mods; let _: &serde_json::Map<String, serde_json::Value> = mod_settings; let _: &serde_json::Map<String, serde_json::Value> = preferences; }
fn settings_settings_bound_to<'a>(a: &'a view::settings::Settings, b: &str, c: &'a str) { let _: &'a str = view::settings::Settings::bound_to(a, b, c); }
fn settings_settings_bind(a: &mut view::settings::Settings, b: &str, c: &str, d: &str, e: &[&str]) { let _ = view::settings::Settings::bind(a, b, c, d, e); }
fn settings_settings_read(a: &std::path::Path) { let _: Result<view::settings::Settings, sim::Problem> = view::settings::Settings::read(a); }
fn settings_settings_write(a: &view::settings::Settings, b: &std::path::Path) { let _: Result<(), sim::Problem> = view::settings::Settings::write(a, b); }
fn traits_of_settings_settings() where view::settings::Settings: Clone + Default + PartialEq + Send + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
fn is_sound_mixer(it: &view::sound::Mixer) { let view::sound::Mixer { effects_gain, music_gain, .. } = it; let _: &f32 = effects_gain; let _: &f32 = music_gain; }
fn sound_mixer_play(a: &mut view::sound::Mixer, b: view::sound::Piece, c: &sim::scene::Sound) { let _ = view::sound::Mixer::play(a, b, c); }
fn sound_mixer_set_music(a: &mut view::sound::Mixer, b: Option<view::sound::Piece>) { let _ = view::sound::Mixer::set_music(a, b); }
fn sound_mixer_is_sounding(a: &view::sound::Mixer) { let _: bool = view::sound::Mixer::is_sounding(a); }
fn sound_mixer_fill(a: &mut view::sound::Mixer, b: &mut [f32]) { let _ = view::sound::Mixer::fill(a, b); }
fn traits_of_sound_mixer() where view::sound::Mixer: Default + Send {}
fn is_sound_piece(it: &view::sound::Piece) { let view::sound::Piece { score, recording } = it; let _: &std::sync::Arc<sim::scene::Score> = score; let _: &Option<std::sync::Arc<view::sound::Recording>> = recording; }
fn traits_of_sound_piece() where view::sound::Piece: Clone + Send {}
fn is_sound_recording(it: &view::sound::Recording) { let view::sound::Recording { rate, .. } = it; let _: &u32 = rate; }
fn sound_recording_decode(a: &[u8]) { let _: Result<view::sound::Recording, String> = view::sound::Recording::decode(a); }
fn sound_recording_frames(a: &view::sound::Recording) { let _: usize = view::sound::Recording::frames(a); }
fn sound_recording_at(a: &view::sound::Recording, b: f64) { let _: [f32; 2] = view::sound::Recording::at(a, b); }
fn traits_of_sound_recording() where view::sound::Recording: Send {}
const _: u32 = view::sound::RATE;
fn is_sound_ear(it: &view::sound::Ear) { let view::sound::Ear { warnings, unheard, .. } = it; let _: &Vec<sim::Problem> = warnings; let _: &Vec<String> = unheard; }
fn sound_ear_piece(a: &mut view::sound::Ear, b: &std::sync::Arc<sim::scene::Score>) { let _: Option<view::sound::Piece> = view::sound::Ear::piece(a, b); }
fn traits_of_sound_ear() where view::sound::Ear: Default + Send {}
const _: f32 = view::theme::TEXT_SIZE;
const _: f32 = view::theme::PADDING;
const _: egui::Color32 = view::theme::ALARM;
const _: egui::Color32 = view::theme::LINK;
const _: egui::Color32 = view::theme::GOOD;
fn is_theme_shades(it: &view::theme::Shades) { let view::theme::Shades { panel, well, border, faint, text, dim, accent, button, hovered, selected } = it; let _: &egui::Color32 = panel; let _: &egui::Color32 = well; let _: &egui::Color32 = border; let _: &egui::Color32 = faint; let _: &egui::Color32 = text; let _: &egui::Color32 = dim; let _: &egui::Color32 = accent; let _: &egui::Color32 = button; let _: &egui::Color32 = hovered; let _: &egui::Color32 = selected; }
fn theme_shades_of(a: &egui::Context) { let _: view::theme::Shades = view::theme::Shades::of(a); }
fn theme_shades_docked(a: view::theme::Shades) { let _: egui::Frame = view::theme::Shades::docked(a); }
fn theme_shades_floating(a: view::theme::Shades) { let _: egui::Frame = view::theme::Shades::floating(a); }
fn theme_shades_inset(a: view::theme::Shades) { let _: egui::Frame = view::theme::Shades::inset(a); }
fn traits_of_theme_shades() where view::theme::Shades: Clone + Copy + Default + PartialEq + Send {}
fn call_theme_apply(a: &egui::Context, b: &sim::scene::Theme) { let _ = view::theme::apply(a, b); }
fn call_theme_strike_bold(a: &egui::Painter, b: egui::Pos2, c: &std::sync::Arc<egui::Galley>, d: egui::Color32) { let _ = view::theme::strike_bold(a, b, c, d); }
fn call_theme_heading(a: &mut egui::Ui, b: &str, c: f32) { let _ = view::theme::heading(a, b, c); }
fn call_theme_note(a: &mut egui::Ui, b: impl Into<String>) { let _ = view::theme::note(a, b); }
fn is_nudge(it: &view::Nudge) { match it {
    view::Nudge::Save => {}
    view::Nudge::Refresh => {}
} }
fn traits_of_nudge() where view::Nudge: Send {}
fn call_nudge(a: view::Nudge) { let _ = view::nudge(a); }
fn is_cost(it: &view::Cost) { let view::Cost { panels, scene, meshes, draw_calls } = it; let _: &std::time::Duration = panels; let _: &std::time::Duration = scene; let _: &std::time::Duration = meshes; let _: &usize = draw_calls; }
fn traits_of_cost() where view::Cost: Clone + Copy + Default + Send {}
fn is_offscreen(it: &view::Offscreen) { let view::Offscreen { scene, .. } = it; let _: &sim::scene::Scene = scene; }
fn offscreen_frame(a: &mut view::Offscreen, b: &sim::Simulation, c: [f32; 2], d: f32) { let _: view::Cost = view::Offscreen::frame(a, b, c, d); }
fn traits_of_offscreen() where view::Offscreen: Default {}
fn call_drop_down(a: &egui::Ui, b: egui::Rect, c: egui::Id, d: &[String], e: Option<usize>) { let _: Option<usize> = view::drop_down(a, b, c, d, e); }
fn is_annexes(it: &view::Annexes) { let view::Annexes { venue, workshop } = it; let _: &Option<Box<dyn view::Venue>> = venue; let _: &Option<Box<dyn view::Workshop>> = workshop; }
fn traits_of_annexes() where view::Annexes: Default {}
fn is_beat(it: &view::Beat) { let view::Beat { between, paused, speed, may_develop } = it; let _: &f32 = between; let _: &bool = paused; let _: &f32 = speed; let _: &bool = may_develop; }
fn traits_of_beat() where view::Beat: Clone + Copy + Send {}
fn is_opening(it: &view::Opening) { match it {
    view::Opening::Launcher => {}
    view::Opening::Venue => {}
    view::Opening::Workshop => {}
    view::Opening::Play(a) => { let _: &Box<sim::Session> = a; }
} }
struct OurVenue;
impl view::Venue for OurVenue {
    fn name(self: &Self) -> &str { unreachable!() }
    fn show(self: &mut Self, _: &egui::Context) -> view::Visit { unreachable!() }
    fn drive(self: &mut Self, _: &mut sim::Session, _: f32) -> Option<view::Beat> { unreachable!() }
    fn send_outbox(self: &mut Self, _: &mut sim::Session) { unreachable!() }
    fn wish(self: &mut Self, _: view::Wish) { unreachable!() }
    fn show_in_bar(self: &mut Self, _: &mut egui::Ui) { unreachable!() }
    fn show_over(self: &mut Self, _: &egui::Context, _: egui::Rect) -> Vec<Result<String, String>> { unreachable!() }
}
fn is_visit(it: &view::Visit) { match it {
    view::Visit::Stay => {}
    view::Visit::Back => {}
    view::Visit::Play(a) => { let _: &Box<sim::Session> = a; }
} }
fn is_wish(it: &view::Wish) { match it {
    view::Wish::Pace { paused, speed } => { let _: &bool = paused; let _: &f32 = speed; }
    view::Wish::Restart => {}
    view::Wish::Leave => {}
} }
fn traits_of_wish() where view::Wish: Send {}
struct OurWorkshop;
impl view::Workshop for OurWorkshop {
    fn enter(self: &mut Self, _: &str) { unreachable!() }
    fn show(self: &mut Self, _: &egui::Context) -> view::Visit { unreachable!() }
    fn show_beside(self: &mut Self, _: &egui::Context, _: &mut sim::Session) -> view::Visit { unreachable!() }
}
fn call_open(a: sim::Library, b: view::Opening, c: view::Annexes) { let _: Result<Option<sim::Session>, String> = view::open(a, b, c); }
}

mod of_editor {
use super::*;
fn is_advice_filter(it: &editor::advice::Filter) { let editor::advice::Filter { with, .. } = it; let _: &Vec<String> = with; }
fn advice_filter_takes(a: &editor::advice::Filter, b: &editor::catalogue::Prototype) { let _: bool = editor::advice::Filter::takes(a, b); }
fn traits_of_advice_filter() where editor::advice::Filter: Clone + Default + Send + std::fmt::Debug {}
fn is_advice_category(it: &editor::advice::Category) { let editor::advice::Category { name, filter, from, doc } = it; let _: &String = name; let _: &editor::advice::Filter = filter; let _: &Option<String> = from; let _: &String = doc; }
fn traits_of_advice_category() where editor::advice::Category: Clone + Default + Send + std::fmt::Debug {}
fn is_advice_edge(it: &editor::advice::Edge) { match it {
    editor::advice::Edge::Right => {}
    editor::advice::Edge::Bottom => {}
} }
fn traits_of_advice_edge() where editor::advice::Edge: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_advice_layer_rule(it: &editor::advice::LayerRule) { let editor::advice::LayerRule { name, edge, teams, .. } = it; let _: &String = name; let _: &Option<editor::advice::Edge> = edge; let _: &bool = teams; }
fn advice_layer_rule_open(a: &str) { let _: editor::advice::LayerRule = editor::advice::LayerRule::open(a); }
fn advice_layer_rule_takes(a: &editor::advice::LayerRule, b: &editor::catalogue::Prototype) { let _: bool = editor::advice::LayerRule::takes(a, b); }
fn traits_of_advice_layer_rule() where editor::advice::LayerRule: Clone + Default + Send + std::fmt::Debug {}
fn is_advice_advice(it: &editor::advice::Advice) { let editor::advice::Advice { title, categories, layers, .. } = it; let _: &Option<(String, String)> = title; let _: &Vec<editor::advice::Category> = categories; let _: &Vec<editor::advice::LayerRule> = layers; }
fn advice_advice_category_of(a: &editor::advice::Advice, b: &editor::catalogue::Prototype) { let _: Option<usize> = editor::advice::Advice::category_of(a, b); }
fn traits_of_advice_advice() where editor::advice::Advice: Default + Send {}
fn is_catalogue_line(it: &editor::catalogue::Line) { let editor::catalogue::Line { mod_name, path, number } = it; let _: &String = mod_name; let _: &String = path; let _: &usize = number; }
fn traits_of_catalogue_line() where editor::catalogue::Line: Clone + Default + Eq + Ord + PartialEq + Send + std::fmt::Debug + std::fmt::Display {}
fn is_catalogue_trait(it: &editor::catalogue::Trait) { let editor::catalogue::Trait { field, state } = it; let _: &editor::field::Field = field; let _: &std::collections::BTreeSet<String> = state; }
fn traits_of_catalogue_trait() where editor::catalogue::Trait: Send + std::fmt::Debug {}
fn is_catalogue_prototype(it: &editor::catalogue::Prototype) { let editor::catalogue::Prototype { name, title, extends, is_abstract, doc, declared_at, traits, set_at } = it; let _: &String = name; let _: &String = title; let _: &Option<String> = extends; let _: &bool = is_abstract; let _: &String = doc; let _: &Option<editor::catalogue::Line> = declared_at; let _: &std::collections::BTreeMap<String, serde_json::Value> = traits; let _: &std::collections::BTreeMap<String, editor::catalogue::Line> = set_at; }
fn catalogue_prototype_value(a: &editor::catalogue::Prototype, b: &str, c: &str) { let _: &serde_json::Value = editor::catalogue::Prototype::value(a, b, c); }
fn traits_of_catalogue_prototype() where editor::catalogue::Prototype: Default + Send + std::fmt::Debug {}
fn is_catalogue_catalogue(it: &editor::catalogue::Catalogue) { let editor::catalogue::Catalogue { sources, traits, prototypes, setup, camera, advice, .. } = it; let _: &Option<std::sync::Arc<sim::Sources>> = sources; let _: &std::collections::BTreeMap<String, editor::catalogue::Trait> = traits; let _: &std::collections::BTreeMap<String, editor::catalogue::Prototype> = prototypes; let _: &editor::field::Field = setup; let _: &sim::scene::CameraSpec = camera; let _: &editor::advice::Advice = advice; }
fn catalogue_catalogue_members_that_matter(a: &editor::catalogue::Catalogue, b: &editor::field::Field, c: &serde_json::Value) { let _: Vec<(String, editor::field::Field)> = editor::catalogue::Catalogue::members_that_matter(a, b, c); }
fn catalogue_catalogue_map_holder(a: &editor::catalogue::Catalogue) { let _: Option<(usize, &str, &str)> = editor::catalogue::Catalogue::map_holder(a); }
fn catalogue_catalogue_read(a: serde_json::Value, b: std::sync::Arc<sim::Sources>) { let _: editor::catalogue::Catalogue = editor::catalogue::Catalogue::read(a, b); }
fn catalogue_catalogue_parent(a: &editor::catalogue::Catalogue, b: &editor::catalogue::Prototype) { let _: Option<&editor::catalogue::Prototype> = editor::catalogue::Catalogue::parent(a, b); }
fn catalogue_catalogue_trait_rank(a: &editor::catalogue::Catalogue, b: &str) { let _: (bool, bool, usize) = editor::catalogue::Catalogue::trait_rank(a, b); }
fn catalogue_catalogue_with<'a>(a: &'a editor::catalogue::Catalogue, b: Option<&'a str>) { let _ = editor::catalogue::Catalogue::with(a, b); }
fn catalogue_catalogue_definitions(a: &editor::catalogue::Catalogue, b: &str) { let _ = editor::catalogue::Catalogue::definitions(a, b); }
fn catalogue_catalogue_has_maps(a: &editor::catalogue::Catalogue) { let _: bool = editor::catalogue::Catalogue::has_maps(a); }
fn catalogue_catalogue_map_file(a: &editor::catalogue::Catalogue, b: &str) { let _: Option<(&str, &str)> = editor::catalogue::Catalogue::map_file(a, b); }
fn catalogue_catalogue_assets(a: &editor::catalogue::Catalogue) { let _: Vec<String> = editor::catalogue::Catalogue::assets(a); }
fn catalogue_catalogue_layer_of(a: &editor::catalogue::Catalogue, b: &str) { let _: &str = editor::catalogue::Catalogue::layer_of(a, b); }
fn catalogue_catalogue_starter(a: &editor::catalogue::Catalogue, b: &editor::field::Field) { let _: serde_json::Value = editor::catalogue::Catalogue::starter(a, b); }
fn traits_of_catalogue_catalogue() where editor::catalogue::Catalogue: Default + Send {}
fn is_field_field(it: &editor::field::Field) { let editor::field::Field { kind, default, doc, required } = it; let _: &editor::field::Kind = kind; let _: &serde_json::Value = default; let _: &String = doc; let _: &bool = required; }
fn field_field_read(a: &serde_json::Value) { let _: editor::field::Field = editor::field::Field::read(a); }
fn field_field_record(a: &[&serde_json::Value]) { let _: editor::field::Field = editor::field::Field::record(a); }
fn field_field_members(a: &editor::field::Field) { let _: &[(String, editor::field::Field)] = editor::field::Field::members(a); }
fn field_field_inner(a: &editor::field::Field, b: &str) { let _: &editor::field::Field = editor::field::Field::inner(a, b); }
fn field_field_explanation(a: &editor::field::Field, b: &str) { let _: String = editor::field::Field::explanation(a, b); }
fn field_field_read_number(a: &editor::field::Field, b: &str) { let _: Result<serde_json::Value, String> = editor::field::Field::read_number(a, b); }
fn field_field_shrink(a: &editor::field::Field, b: &serde_json::Value, c: &serde_json::Value, d: &str) { let _: serde_json::Value = editor::field::Field::shrink(a, b, c, d); }
fn field_field_expand(a: &editor::field::Field, b: &serde_json::Value, c: &str) { let _: serde_json::Value = editor::field::Field::expand(a, b, c); }
fn field_field_each_prototype(a: &editor::field::Field, b: &mut serde_json::Value, c: &mut dyn FnMut(&mut String)) { let _ = editor::field::Field::each_prototype(a, b, c); }
fn traits_of_field_field() where editor::field::Field: Clone + Default + Send + std::fmt::Debug {}
fn is_field_kind(it: &editor::field::Kind) { match it {
    editor::field::Kind::Number { whole, min, max } => { let _: &bool = whole; let _: &Option<f64> = min; let _: &Option<f64> = max; }
    editor::field::Kind::Boolean => {}
    editor::field::Kind::Text => {}
    editor::field::Kind::Colour => {}
    editor::field::Kind::Asset => {}
    editor::field::Kind::Choice(a) => { let _: &Vec<serde_json::Value> = a; }
    editor::field::Kind::List(a) => { let _: &Box<editor::field::Field> = a; }
    editor::field::Kind::Map(a) => { let _: &Box<editor::field::Field> = a; }
    editor::field::Kind::Record(a) => { let _: &Vec<(String, editor::field::Field)> = a; }
    editor::field::Kind::Prototype(a) => { let _: &Option<String> = a; }
    editor::field::Kind::Reference(a) => { let _: &String = a; }
    editor::field::Kind::Code => {}
    editor::field::Kind::Any => {}
} }
fn traits_of_field_kind() where editor::field::Kind: Clone + Default + Send + std::fmt::Debug {}
fn call_lua_wrap_new_lines(a: &str, b: &str, c: &editor::lua::Outline) { let _: String = editor::lua::wrap_new_lines(a, b, c); }
const _: &str = editor::lua::KEYWORDS;
fn call_lua_member(a: &str, b: &str) { let _: String = editor::lua::member(a, b); }
fn call_lua_quote(a: &str) { let _: String = editor::lua::quote(a); }
fn call_lua_table(a: &[String]) { let _: String = editor::lua::table(a); }
fn call_lua_tall_table(a: &[String]) { let _: String = editor::lua::tall_table(a); }
fn call_lua_write(a: &serde_json::Value) { let _: String = editor::lua::write(a); }
fn is_lua_declaration(it: &editor::lua::Declaration) { let editor::lua::Declaration { kind, name, name_span, span, lines, table, stands_alone } = it; let _: &&'static str = kind; let _: &String = name; let _: &std::ops::Range<usize> = name_span; let _: &std::ops::Range<usize> = span; let _: &std::ops::Range<usize> = lines; let _: &editor::lua::Node = table; let _: &bool = stands_alone; }
fn traits_of_lua_declaration() where editor::lua::Declaration: Clone + Send + std::fmt::Debug {}
fn is_lua_entry(it: &editor::lua::Entry) { let editor::lua::Entry { key, start, node, comma } = it; let _: &Option<String> = key; let _: &usize = start; let _: &editor::lua::Node = node; let _: &Option<usize> = comma; }
fn traits_of_lua_entry() where editor::lua::Entry: Clone + Send + std::fmt::Debug {}
fn is_lua_mention(it: &editor::lua::Mention) { let editor::lua::Mention { text, span, line, call } = it; let _: &String = text; let _: &std::ops::Range<usize> = span; let _: &usize = line; let _: &Option<String> = call; }
fn traits_of_lua_mention() where editor::lua::Mention: Clone + Send + std::fmt::Debug {}
fn is_lua_node(it: &editor::lua::Node) { let editor::lua::Node { span, shape } = it; let _: &std::ops::Range<usize> = span; let _: &editor::lua::Shape = shape; }
fn lua_node_unmarked(a: &editor::lua::Node) { let _: &editor::lua::Node = editor::lua::Node::unmarked(a); }
fn lua_node_entries(a: &editor::lua::Node) { let _: &[editor::lua::Entry] = editor::lua::Node::entries(a); }
fn lua_node_position(a: &editor::lua::Node, b: &str) { let _: Option<usize> = editor::lua::Node::position(a, b); }
fn lua_node_get(a: &editor::lua::Node, b: &str) { let _: Option<&editor::lua::Node> = editor::lua::Node::get(a, b); }
fn lua_node_is_table(a: &editor::lua::Node) { let _: bool = editor::lua::Node::is_table(a); }
fn lua_node_computed(a: &editor::lua::Node) { let _: Option<&editor::lua::Node> = editor::lua::Node::computed(a); }
fn traits_of_lua_node() where editor::lua::Node: Clone + Send + std::fmt::Debug {}
fn is_lua_outline(it: &editor::lua::Outline) { let editor::lua::Outline { declarations, mentions, returns_at } = it; let _: &Vec<editor::lua::Declaration> = declarations; let _: &Vec<editor::lua::Mention> = mentions; let _: &Option<usize> = returns_at; }
fn lua_outline_parse(a: &str) { let _: Result<editor::lua::Outline, sim::Problem> = editor::lua::Outline::parse(a); }
fn traits_of_lua_outline() where editor::lua::Outline: Clone + Default + Send + std::fmt::Debug {}
fn is_lua_shape(it: &editor::lua::Shape) { match it {
    editor::lua::Shape::Literal(a) => { let _: &serde_json::Value = a; }
    editor::lua::Shape::Table(a) => { let _: &Vec<editor::lua::Entry> = a; }
    editor::lua::Shape::Append(a) => { let _: &Box<editor::lua::Node> = a; }
    editor::lua::Shape::Replace(a) => { let _: &Box<editor::lua::Node> = a; }
    editor::lua::Shape::Remove => {}
    editor::lua::Shape::Computed => {}
} }
fn traits_of_lua_shape() where editor::lua::Shape: Clone + Send + std::fmt::Debug {}
fn call_lua_read_value(a: &str) { let _: Option<serde_json::Value> = editor::lua::read_value(a); }
fn is_lua_change(it: &editor::lua::Change) { match it {
    editor::lua::Change::Set(a) => { let _: &String = a; }
    editor::lua::Change::Insert(a) => { let _: &String = a; }
    editor::lua::Change::Delete => {}
} }
fn traits_of_lua_change() where editor::lua::Change: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_lua_step(it: &editor::lua::Step) { match it {
    editor::lua::Step::Key(a) => { let _: &String = a; }
    editor::lua::Step::Index(a) => { let _: &usize = a; }
} }
fn traits_of_lua_step() where editor::lua::Step: Clone + PartialEq + Send + std::fmt::Debug {}
fn call_lua_add_statement(a: &str, b: &editor::lua::Outline, c: &str) { let _: String = editor::lua::add_statement(a, b, c); }
fn call_lua_apply(a: &str, b: &editor::lua::Node, c: &[editor::lua::Step], d: &editor::lua::Change) { let _: String = editor::lua::apply(a, b, c, d); }
fn call_lua_line_end_of(a: &str) { let _: &'static str = editor::lua::line_end_of(a); }
fn call_lua_nest(a: &[editor::lua::Step], b: &str) { let _: String = editor::lua::nest(a, b); }
fn call_lua_remove_statement(a: &str, b: &editor::lua::Declaration) { let _: String = editor::lua::remove_statement(a, b); }
fn is_map_import(it: &editor::map::Import) { let editor::map::Import { size, tiles, placed } = it; let _: &editor::map::Cell = size; let _: &std::collections::BTreeMap<String, editor::map::Tile> = tiles; let _: &Vec<(editor::map::Cell, String)> = placed; }
fn map_import_read(a: &std::path::Path) { let _: Result<editor::map::Import, sim::Problem> = editor::map::Import::read(a); }
fn map_import_guess(a: &editor::map::Import, b: &editor::catalogue::Catalogue) { let _: std::collections::BTreeMap<String, String> = editor::map::Import::guess(a, b); }
fn map_import_to_map(a: &editor::map::Import, b: &std::collections::BTreeMap<String, String>, c: &editor::catalogue::Catalogue) { let _: Result<editor::map::Map, sim::Problem> = editor::map::Import::to_map(a, b, c); }
fn traits_of_map_import() where editor::map::Import: Clone + Default + PartialEq + Send + std::fmt::Debug {}
fn is_map_tile(it: &editor::map::Tile) { let editor::map::Tile { class, uses, picture } = it; let _: &String = class; let _: &usize = uses; let _: &Option<(std::path::PathBuf, [u32; 4])> = picture; }
fn traits_of_map_tile() where editor::map::Tile: Clone + Default + PartialEq + Send + std::fmt::Debug {}
use editor::map::Cell as _;
const _: i32 = editor::map::MOST_SIDE;
fn is_map_piece(it: &editor::map::Piece) { let editor::map::Piece { prototype, team, traits } = it; let _: &String = prototype; let _: &Option<u8> = team; let _: &serde_json::Value = traits; }
fn map_piece_of(a: &str) { let _: editor::map::Piece = editor::map::Piece::of(a); }
fn traits_of_map_piece() where editor::map::Piece: Clone + Default + PartialEq + Send + std::fmt::Debug {}
fn is_map_thing(it: &editor::map::Thing) { let editor::map::Thing { layer, cell, piece } = it; let _: &usize = layer; let _: &editor::map::Cell = cell; let _: &editor::map::Piece = piece; }
fn traits_of_map_thing() where editor::map::Thing: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_map_layer(it: &editor::map::Layer) { let editor::map::Layer { name, .. } = it; let _: &String = name; }
fn map_layer_prototypes(a: &editor::map::Layer) { let _ = editor::map::Layer::prototypes(a); }
fn map_layer_cells(a: &editor::map::Layer) { let _: &[u16] = editor::map::Layer::cells(a); }
fn traits_of_map_layer() where editor::map::Layer: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_map_map(it: &editor::map::Map) { let editor::map::Map { .. } = it; }
fn map_map_parse(a: &[u8], b: &str, c: &editor::catalogue::Catalogue) { let _: Result<editor::map::Map, sim::Problem> = editor::map::Map::parse(a, b, c); }
fn map_map_to_text(a: &editor::map::Map, b: &str, c: &editor::catalogue::Catalogue) { let _: String = editor::map::Map::to_text(a, b, c); }
fn map_map_new(a: i64, b: i64, c: &editor::catalogue::Catalogue) { let _: Result<editor::map::Map, sim::Problem> = editor::map::Map::new(a, b, c); }
fn map_map_size(a: &editor::map::Map) { let _: editor::map::Cell = editor::map::Map::size(a); }
fn map_map_layers(a: &editor::map::Map) { let _: &[editor::map::Layer] = editor::map::Map::layers(a); }
fn map_map_things(a: &editor::map::Map) { let _: &[editor::map::Thing] = editor::map::Map::things(a); }
fn map_map_layer(a: &mut editor::map::Map, b: &str) { let _: usize = editor::map::Map::layer(a, b); }
fn map_map_contains(a: &editor::map::Map, b: editor::map::Cell) { let _: bool = editor::map::Map::contains(a, b); }
fn map_map_get(a: &editor::map::Map, b: usize, c: editor::map::Cell) { let _: Option<editor::map::Piece> = editor::map::Map::get(a, b, c); }
fn map_map_paint(a: &mut editor::map::Map, b: usize, c: impl IntoIterator<Item = editor::map::Cell>, d: Option<&editor::map::Piece>) { let _ = editor::map::Map::paint(a, b, c, d); }
fn map_map_amend(a: &mut editor::map::Map, b: usize, c: editor::map::Cell, d: editor::map::Piece) { let _ = editor::map::Map::amend(a, b, c, d); }
fn map_map_region(a: &editor::map::Map, b: usize, c: editor::map::Cell) { let _: Vec<editor::map::Cell> = editor::map::Map::region(a, b, c); }
fn map_map_copy(a: &editor::map::Map, b: editor::map::Cell, c: editor::map::Cell) { let _: editor::map::Clip = editor::map::Map::copy(a, b, c); }
fn map_map_clear(a: &mut editor::map::Map, b: editor::map::Cell, c: editor::map::Cell) { let _ = editor::map::Map::clear(a, b, c); }
fn map_map_paste(a: &mut editor::map::Map, b: &editor::map::Clip, c: editor::map::Cell) { let _ = editor::map::Map::paste(a, b, c); }
fn map_map_resize(a: &mut editor::map::Map, b: i64, c: i64, d: editor::map::Cell) { let _: Result<(), sim::Problem> = editor::map::Map::resize(a, b, c, d); }
fn map_map_each_prototype(a: &mut editor::map::Map, b: &editor::catalogue::Catalogue, c: &mut dyn FnMut(&mut String)) { let _ = editor::map::Map::each_prototype(a, b, c); }
fn traits_of_map_map() where editor::map::Map: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_map_clip(it: &editor::map::Clip) { let editor::map::Clip { size, .. } = it; let _: &editor::map::Cell = size; }
fn traits_of_map_clip() where editor::map::Clip: Clone + Send + std::fmt::Debug {}
fn call_map_rectangle(a: editor::map::Cell, b: editor::map::Cell) { let _ = editor::map::rectangle(a, b); }
fn call_map_line(a: editor::map::Cell, b: editor::map::Cell) { let _ = editor::map::line(a, b); }
fn call_value_same(a: &serde_json::Value, b: &serde_json::Value) { let _: bool = editor::value::same(a, b); }
fn call_value_items(a: &serde_json::Value) { let _: &[serde_json::Value] = editor::value::items(a); }
fn call_value_members(a: &serde_json::Value) { let _ = editor::value::members(a); }
fn call_value_keys<'a>(a: &'a serde_json::Value, b: &'a serde_json::Value) { let _ = editor::value::keys(a, b); }
fn call_value_put(a: &mut serde_json::Value, b: &str, c: serde_json::Value) { let _ = editor::value::put(a, b, c); }
fn call_value_number(a: f64) { let _: serde_json::Value = editor::value::number(a); }
fn call_value_text(a: &serde_json::Value) { let _: &str = editor::value::text(a); }
fn call_value_qualify(a: &str, b: &str) { let _: String = editor::value::qualify(a, b); }
fn call_value_abridge<'a>(a: &'a str, b: &str) { let _: &'a str = editor::value::abridge(a, b); }
fn call_value_short(a: &str) { let _: &str = editor::value::short(a); }
fn call_value_mod_of(a: &str) { let _: &str = editor::value::mod_of(a); }
fn call_value_identifier(a: &str) { let _: String = editor::value::identifier(a); }
fn is_draft(it: &editor::Draft) { let editor::Draft { .. } = it; }
fn draft_open(a: &std::path::Path, b: editor::Files) { let _: Result<editor::Draft, sim::Problem> = editor::Draft::open(a, b); }
fn draft_folder(a: &editor::Draft) { let _: &std::path::Path = editor::Draft::folder(a); }
fn draft_files(a: &editor::Draft) { let _: &editor::Files = editor::Draft::files(a); }
fn draft_text(a: &editor::Draft, b: &str) { let _: Option<&str> = editor::Draft::text(a, b); }
fn draft_revision(a: &editor::Draft) { let _: u64 = editor::Draft::revision(a); }
fn draft_unsaved(a: &editor::Draft) { let _: std::collections::BTreeSet<&String> = editor::Draft::unsaved(a); }
fn draft_change(a: &mut editor::Draft, b: &str, c: editor::Files) { let _ = editor::Draft::change(a, b, c); }
fn draft_write(a: &mut editor::Draft, b: &str, c: &str, d: Option<&[u8]>, e: bool) { let _ = editor::Draft::write(a, b, c, d, e); }
fn draft_next_undo(a: &editor::Draft) { let _: Option<&str> = editor::Draft::next_undo(a); }
fn draft_next_redo(a: &editor::Draft) { let _: Option<&str> = editor::Draft::next_redo(a); }
fn draft_undo(a: &mut editor::Draft) { let _ = editor::Draft::undo(a); }
fn draft_redo(a: &mut editor::Draft) { let _ = editor::Draft::redo(a); }
fn draft_look_at_disk(a: &mut editor::Draft) { let _: Result<(), sim::Problem> = editor::Draft::look_at_disk(a); }
fn draft_conflicts(a: &editor::Draft) { let _: &std::collections::BTreeSet<String> = editor::Draft::conflicts(a); }
fn draft_resolve(a: &mut editor::Draft, b: &str, c: bool) { let _ = editor::Draft::resolve(a, b, c); }
fn draft_save(a: &mut editor::Draft) { let _: Result<(), sim::Problem> = editor::Draft::save(a); }
fn traits_of_draft() where editor::Draft: Send {}
use editor::Files as _;
fn is_editor(it: &editor::Editor) { let editor::Editor { .. } = it; }
fn editor_beside(a: &mut editor::Editor, b: &egui::Context, c: &mut sim::Session) { let _: Option<editor::Request> = editor::Editor::beside(a, b, c); }
fn editor_new(a: editor::Workspace) { let _: editor::Editor = editor::Editor::new(a); }
fn editor_workspace(a: &editor::Editor) { let _: &editor::Workspace = editor::Editor::workspace(a); }
fn editor_show_map(a: &mut editor::Editor, b: &str) { let _ = editor::Editor::show_map(a, b); }
fn editor_place_on_screen(a: &editor::Editor, b: f32, c: f32) { let _: egui::Pos2 = editor::Editor::place_on_screen(a, b, c); }
fn editor_frame(a: &mut editor::Editor, b: &egui::Context) { let _: Option<editor::Request> = editor::Editor::frame(a, b); }
fn is_request(it: &editor::Request) { match it {
    editor::Request::Play(a) => { let _: &Box<sim::Session> = a; }
    editor::Request::Close => {}
} }
fn is_studio(it: &editor::Studio) { let editor::Studio { .. } = it; }
fn studio_new(a: sim::Library) { let _: editor::Studio = editor::Studio::new(a); }
fn studio_open(a: &mut editor::Studio, b: editor::Workspace) { let _ = editor::Studio::open(a, b); }
fn studio_editor(a: &editor::Studio) { let _: Option<&editor::Editor> = editor::Studio::editor(a); }
fn studio_ask_which_mod(a: &mut editor::Studio, b: &str) { let _ = editor::Studio::ask_which_mod(a, b); }
fn studio_frame(a: &mut editor::Studio, b: &egui::Context) { let _: Option<editor::Request> = editor::Studio::frame(a, b); }
fn studio_beside(a: &mut editor::Studio, b: &egui::Context, c: &mut sim::Session) { let _: Option<editor::Request> = editor::Studio::beside(a, b, c); }
fn is_origin(it: &editor::Origin) { match it {
    editor::Origin::Default => {}
    editor::Origin::Inherited(a) => { let _: &String = a; }
    editor::Origin::Foreign(a) => { let _: &editor::catalogue::Line = a; }
    editor::Origin::Own(a) => { let _: &editor::catalogue::Line = a; }
    editor::Origin::Computed(a) => { let _: &editor::catalogue::Line = a; }
} }
fn traits_of_origin() where editor::Origin: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_playtest(it: &editor::Playtest) { let editor::Playtest { map, prototype, cell, setup, seed } = it; let _: &Option<String> = map; let _: &Option<String> = prototype; let _: &Option<editor::map::Cell> = cell; let _: &serde_json::Value = setup; let _: &u64 = seed; }
fn traits_of_playtest() where editor::Playtest: Clone + Default + Send + std::fmt::Debug {}
fn is_reference(it: &editor::Reference) { match it {
    editor::Reference::Prototype(a, b) => { let _: &String = a; let _: &String = b; }
    editor::Reference::Map(a) => { let _: &String = a; }
    editor::Reference::Code(a) => { let _: &editor::catalogue::Line = a; }
} }
fn traits_of_reference() where editor::Reference: Clone + PartialEq + Send + std::fmt::Debug + std::fmt::Display {}
fn is_template(it: &editor::Template) { match it {
    editor::Template::Trait(a) => { let _: &String = a; }
    editor::Template::Extend(a) => { let _: &String = a; }
    editor::Template::Duplicate(a) => { let _: &String = a; }
} }
fn traits_of_template() where editor::Template: Clone + PartialEq + Send + std::fmt::Debug {}
fn is_workspace(it: &editor::Workspace) { let editor::Workspace { draft, news, .. } = it; let _: &editor::Draft = draft; let _: &Vec<sim::Problem> = news; }
fn workspace_map(a: &editor::Workspace, b: &str) { let _: Result<editor::map::Map, sim::Problem> = editor::Workspace::map(a, b); }
fn workspace_owns_map(a: &editor::Workspace, b: &str) { let _: bool = editor::Workspace::owns_map(a, b); }
fn workspace_store_map(a: &mut editor::Workspace, b: &str, c: &str, d: &editor::map::Map) { let _: Result<(), sim::Problem> = editor::Workspace::store_map(a, b, c, d); }
fn workspace_create_map(a: &mut editor::Workspace, b: &str, c: &editor::map::Map) { let _: Result<String, sim::Problem> = editor::Workspace::create_map(a, b, c); }
fn workspace_delete_map(a: &mut editor::Workspace, b: &str) { let _: Result<(), sim::Problem> = editor::Workspace::delete_map(a, b); }
fn workspace_open(a: sim::Library, b: &str, c: Option<&str>) { let _: Result<editor::Workspace, sim::Problem> = editor::Workspace::open(a, b, c); }
fn workspace_rules(a: &mut editor::Workspace) { let _: Result<std::sync::Arc<sim::Sources>, sim::Problems> = editor::Workspace::rules(a); }
fn workspace_playtest(a: &mut editor::Workspace, b: &editor::Playtest) { let _: Result<sim::Session, sim::Problems> = editor::Workspace::playtest(a, b); }
fn workspace_create(a: &mut editor::Workspace, b: &str, c: &editor::Template) { let _: Result<String, sim::Problem> = editor::Workspace::create(a, b, c); }
fn workspace_declares(a: &editor::Workspace, b: &str) { let _: bool = editor::Workspace::declares(a, b); }
fn workspace_set_heading(a: &mut editor::Workspace, b: &str, c: &str, d: &serde_json::Value) { let _: Result<(), sim::Problem> = editor::Workspace::set_heading(a, b, c, d); }
fn workspace_delete(a: &mut editor::Workspace, b: &str) { let _: Result<(), sim::Problem> = editor::Workspace::delete(a, b); }
fn workspace_references(a: &editor::Workspace, b: &str) { let _: Vec<editor::Reference> = editor::Workspace::references(a, b); }
fn workspace_rename(a: &mut editor::Workspace, b: &str, c: &str) { let _: Result<(String, Vec<editor::catalogue::Line>), sim::Problem> = editor::Workspace::rename(a, b, c); }
fn workspace_source_of(a: &editor::Workspace, b: &str) { let _: Vec<(editor::catalogue::Line, String)> = editor::Workspace::source_of(a, b); }
fn workspace_origins(a: &editor::Workspace, b: &editor::catalogue::Prototype) { let _: std::collections::BTreeMap<String, editor::Origin> = editor::Workspace::origins(a, b); }
fn workspace_set(a: &mut editor::Workspace, b: &str, c: &str, d: &str, e: &serde_json::Value) { let _: Result<(), sim::Problem> = editor::Workspace::set(a, b, c, d, e); }
fn workspace_reset(a: &mut editor::Workspace, b: &str, c: &str, d: &str) { let _: Result<(), sim::Problem> = editor::Workspace::reset(a, b, c, d); }
fn workspace_add_trait(a: &mut editor::Workspace, b: &str, c: &str) { let _: Result<(), sim::Problem> = editor::Workspace::add_trait(a, b, c); }
fn workspace_remove_trait(a: &mut editor::Workspace, b: &str, c: &str) { let _: Result<(), sim::Problem> = editor::Workspace::remove_trait(a, b, c); }
fn workspace_name(a: &editor::Workspace) { let _: &str = editor::Workspace::name(a); }
fn workspace_is_the_game(a: &editor::Workspace) { let _: bool = editor::Workspace::is_the_game(a); }
fn workspace_library(a: &editor::Workspace) { let _: &sim::Library = editor::Workspace::library(a); }
fn workspace_catalogue(a: &editor::Workspace) { let _: &std::sync::Arc<editor::catalogue::Catalogue> = editor::Workspace::catalogue(a); }
fn workspace_is_sound(a: &editor::Workspace) { let _: bool = editor::Workspace::is_sound(a); }
fn workspace_is_loaded(a: &editor::Workspace) { let _: bool = editor::Workspace::is_loaded(a); }
fn workspace_problems(a: &editor::Workspace) { let _: &[sim::Problem] = editor::Workspace::problems(a); }
fn workspace_is_checking(a: &editor::Workspace) { let _: bool = editor::Workspace::is_checking(a); }
fn workspace_file(a: &editor::Workspace, b: &str, c: &str) { let _: Option<&std::sync::Arc<[u8]>> = editor::Workspace::file(a, b, c); }
fn workspace_locate(a: &editor::Workspace, b: &sim::Problem) { let _: Option<editor::catalogue::Line> = editor::Workspace::locate(a, b); }
fn workspace_refresh(a: &mut editor::Workspace) { let _ = editor::Workspace::refresh(a); }
fn workspace_poll(a: &mut editor::Workspace) { let _ = editor::Workspace::poll(a); }
fn workspace_save(a: &mut editor::Workspace) { let _: Result<(), sim::Problem> = editor::Workspace::save(a); }
fn workspace_discard(a: &mut editor::Workspace) { let _ = editor::Workspace::discard(a); }
fn workspace_export(a: &mut editor::Workspace, b: &std::path::Path) { let _: Result<(), sim::Problem> = editor::Workspace::export(a, b); }
fn workspace_description(a: &editor::Workspace) { let _: &str = editor::Workspace::description(a); }
fn workspace_describe(a: &mut editor::Workspace, b: &str) { let _: Result<(), sim::Problem> = editor::Workspace::describe(a, b); }
fn workspace_add_file(a: &mut editor::Workspace, b: &str, c: &[u8]) { let _: Result<(), sim::Problem> = editor::Workspace::add_file(a, b, c); }
fn traits_of_workspace() where editor::Workspace: Send {}
}

mod of_annexes {
use super::*;
fn is_editing(it: &annexes::Editing) { let _ = it; }
fn editing_new(a: sim::Library) { let _: annexes::Editing = annexes::Editing::new(a); }
fn editing_of(a: sim::Library, b: &str, c: Option<&str>) { let _: Result<annexes::Editing, sim::Problems> = annexes::Editing::of(a, b, c); }
fn is_lobby(it: &annexes::Lobby) { let annexes::Lobby { .. } = it; }
fn lobby_new(a: sim::Library, b: impl annexes::Network + 'static) { let _: annexes::Lobby = annexes::Lobby::new(a, b); }
fn lobby_calling(a: annexes::Lobby, b: String, c: net::Identity, d: net::Client) { let _: annexes::Lobby = annexes::Lobby::calling(a, b, c, d); }
fn lobby_invited(a: annexes::Lobby, b: String, c: Option<String>, d: Option<String>) { let _: annexes::Lobby = annexes::Lobby::invited(a, b, c, d); }
struct OurHost;
impl annexes::Host for OurHost {
    fn address(self: &Self) -> std::net::SocketAddr { unreachable!() }
    fn holds(self: &Self, _: &str) -> bool { unreachable!() }
}
struct OurNetwork;
impl annexes::Network for OurNetwork {
    fn usual_server(self: &Self) -> String { unreachable!() }
    fn call(self: &Self, _: &str, _: sim::Library, _: net::Identity) -> Result<net::Client, sim::Problem> { unreachable!() }
    fn link(self: &Self, _: &str, _: net::lobby::RoomId) -> String { unreachable!() }
    fn note_place(self: &Self, _: &str, _: Option<(net::lobby::RoomId, &str)>) { unreachable!() }
    fn usual_listen(self: &Self) -> Option<&str> { unreachable!() }
    fn host(self: &Self, _: &str, _: &str, _: sim::Library) -> Result<Box<dyn annexes::Host>, sim::Problems> { unreachable!() }
}
fn call_annexes(a: &sim::Library, b: impl annexes::Network + 'static) { let _: view::Annexes = annexes::annexes(a, b); }
}

mod of_art {
use super::*;
fn is_palette_colour(it: &art::palette::Colour) { let art::palette::Colour(a) = it; let _: &[u8; 4] = a; }
fn palette_colour_hex(a: u32) { let _: art::palette::Colour = art::palette::Colour::hex(a); }
fn palette_colour_alpha(a: art::palette::Colour, b: u8) { let _: art::palette::Colour = art::palette::Colour::alpha(a, b); }
fn palette_colour_is_clear(a: art::palette::Colour) { let _: bool = art::palette::Colour::is_clear(a); }
fn palette_colour_over(a: art::palette::Colour, b: art::palette::Colour) { let _: art::palette::Colour = art::palette::Colour::over(a, b); }
fn palette_colour_step(a: art::palette::Colour, b: i32) { let _: art::palette::Colour = art::palette::Colour::step(a, b); }
fn traits_of_palette_colour() where art::palette::Colour: Clone + Copy + Eq + PartialEq + Send + std::fmt::Debug {}
const _: art::palette::Colour = art::palette::CLEAR;
const _: art::palette::Colour = art::palette::INK;
const _: art::palette::Colour = art::palette::WHITE;
const _: art::palette::Colour = art::palette::SHADOW;
const _: [art::palette::Colour; 5] = art::palette::NIGHT;
const _: [art::palette::Colour; 6] = art::palette::STONE;
const _: [art::palette::Colour; 6] = art::palette::EARTH;
const _: [art::palette::Colour; 6] = art::palette::GREEN;
const _: [art::palette::Colour; 5] = art::palette::BLUE;
const _: [art::palette::Colour; 4] = art::palette::RED;
const _: [art::palette::Colour; 4] = art::palette::GOLD;
const _: [art::palette::Colour; 5] = art::palette::PURPLE;
const _: [art::palette::Colour; 3] = art::palette::SKIN;
const _: [art::palette::Colour; 4] = art::palette::TEAM;
const _: [&[art::palette::Colour]; 10] = art::palette::RAMPS;
fn is_canvas(it: &art::Canvas) { let art::Canvas { .. } = it; }
fn canvas_new(a: i32, b: i32) { let _: art::Canvas = art::Canvas::new(a, b); }
fn canvas_from_fn(a: i32, b: i32, c: impl FnMut(i32, i32) -> art::palette::Colour) { let _: art::Canvas = art::Canvas::from_fn(a, b, c); }
fn canvas_from_rows(a: &[&str], b: &[(char, art::palette::Colour)]) { let _: art::Canvas = art::Canvas::from_rows(a, b); }
fn canvas_width(a: &art::Canvas) { let _: i32 = art::Canvas::width(a); }
fn canvas_height(a: &art::Canvas) { let _: i32 = art::Canvas::height(a); }
fn canvas_get(a: &art::Canvas, b: i32, c: i32) { let _: art::palette::Colour = art::Canvas::get(a, b, c); }
fn canvas_set(a: &mut art::Canvas, b: i32, c: i32, d: art::palette::Colour) { let _ = art::Canvas::set(a, b, c, d); }
fn canvas_blit(a: &mut art::Canvas, b: &art::Canvas, c: i32, d: i32) { let _ = art::Canvas::blit(a, b, c, d); }
fn canvas_map(a: &art::Canvas, b: impl FnMut(i32, i32, art::palette::Colour) -> art::palette::Colour) { let _: art::Canvas = art::Canvas::map(a, b); }
fn canvas_recoloured(a: &art::Canvas, b: &[art::palette::Colour], c: &[art::palette::Colour]) { let _: art::Canvas = art::Canvas::recoloured(a, b, c); }
fn canvas_cropped(a: &art::Canvas, b: i32, c: i32, d: i32, e: i32) { let _: art::Canvas = art::Canvas::cropped(a, b, c, d, e); }
fn canvas_padded(a: &art::Canvas, b: i32) { let _: art::Canvas = art::Canvas::padded(a, b); }
fn canvas_mirrored(a: &art::Canvas) { let _: art::Canvas = art::Canvas::mirrored(a); }
fn canvas_flipped(a: &art::Canvas) { let _: art::Canvas = art::Canvas::flipped(a); }
fn canvas_turned(a: &art::Canvas) { let _: art::Canvas = art::Canvas::turned(a); }
fn canvas_scaled(a: &art::Canvas, b: i32) { let _: art::Canvas = art::Canvas::scaled(a, b); }
fn canvas_outlined(a: &art::Canvas, b: art::palette::Colour) { let _: art::Canvas = art::Canvas::outlined(a, b); }
fn canvas_save(a: &art::Canvas, b: &str, c: &str) { let _: std::io::Result<()> = art::Canvas::save(a, b, c); }
fn canvas_write_png(a: &art::Canvas, b: &std::path::Path) { let _: std::io::Result<()> = art::Canvas::write_png(a, b); }
fn canvas_paint(a: &mut art::Canvas, b: i32, c: i32, d: i32, e: i32, f: impl FnMut(i32, i32) -> art::palette::Colour) { let _ = art::Canvas::paint(a, b, c, d, e, f); }
fn canvas_rect(a: &mut art::Canvas, b: i32, c: i32, d: i32, e: i32, f: art::palette::Colour) { let _ = art::Canvas::rect(a, b, c, d, e, f); }
fn canvas_frame(a: &mut art::Canvas, b: i32, c: i32, d: i32, e: i32, f: art::palette::Colour) { let _ = art::Canvas::frame(a, b, c, d, e, f); }
fn canvas_line(a: &mut art::Canvas, b: i32, c: i32, d: i32, e: i32, f: art::palette::Colour) { let _ = art::Canvas::line(a, b, c, d, e, f); }
fn canvas_ellipse(a: &mut art::Canvas, b: i32, c: i32, d: i32, e: i32, f: art::palette::Colour) { let _ = art::Canvas::ellipse(a, b, c, d, e, f); }
fn canvas_polygon(a: &mut art::Canvas, b: &[(i32, i32)], c: art::palette::Colour) { let _ = art::Canvas::polygon(a, b, c); }
fn traits_of_canvas() where art::Canvas: Clone + Eq + PartialEq + Send + std::fmt::Debug {}
fn is_random(it: &art::Random) { let art::Random { .. } = it; }
fn random_new(a: u32) { let _: art::Random = art::Random::new(a); }
fn random_unit(a: &mut art::Random) { let _: f32 = art::Random::unit(a); }
fn random_between(a: &mut art::Random, b: i32, c: i32) { let _: i32 = art::Random::between(a, b, c); }
fn traits_of_random() where art::Random: Send {}
fn call_dither(a: i32, b: i32, c: f32) { let _: bool = art::dither(a, b, c); }
fn call_noise(a: u32, b: i32, c: i32) { let _: f32 = art::noise(a, b, c); }
fn call_shade(a: &[art::palette::Colour], b: f32, c: i32, d: i32) { let _: art::palette::Colour = art::shade(a, b, c, d); }
fn call_smooth_noise(a: u32, b: i32, c: i32, d: i32, e: i32) { let _: f32 = art::smooth_noise(a, b, c, d, e); }
use art::Colour as _;
fn is_sheet(it: &art::Sheet) { let art::Sheet { .. } = it; }
fn sheet_new(a: i32, b: i32, c: i32, d: i32) { let _: art::Sheet = art::Sheet::new(a, b, c, d); }
fn sheet_put(a: &mut art::Sheet, b: i32, c: i32, d: &art::Canvas) { let _ = art::Sheet::put(a, b, c, d); }
fn sheet_stand(a: &mut art::Sheet, b: i32, c: i32, d: &art::Canvas) { let _ = art::Sheet::stand(a, b, c, d); }
fn sheet_canvas(a: &art::Sheet) { let _: &art::Canvas = art::Sheet::canvas(a); }
fn sheet_save(a: &art::Sheet, b: &str, c: &str) { let _: std::io::Result<()> = art::Sheet::save(a, b, c); }
fn traits_of_sheet() where art::Sheet: Send {}
}
