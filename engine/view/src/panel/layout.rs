//! Measures a widget tree and gives each widget its place, in one frame, so that panels never flicker into shape.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Context, FontId, Galley, Vec2, vec2};
use moonkeep_sim::scene::{Button, Details, Flow, Group, Icon, Kind, Pictures, Role, Scene, Widget};
use moonkeep_ui::compact;
use moonkeep_ui::controls::{BOX, HEIGHT};
use moonkeep_ui::language::say;
use moonkeep_ui::theme::TEXT_SIZE;

use super::rich_text::{self, Inset};

const FRAME_PADDING: f32 = 7.0;
pub const BUTTON_PADDING: Vec2 = vec2(9.0, 4.0);
pub const GAP: f32 = 5.0;
pub const SCROLL_BAR: f32 = 10.0;
const ICON: f32 = 32.0;
/// In a column wider than this, buttons keep their own width.
const WIDEST_BUTTON: f32 = 340.0;

pub struct Layout<'a> {
    pub widget: &'a Widget,
    pub details: &'a Details,
    /// Between a group's edge and its children.
    pub padding: f32,
    /// From the parent's top left corner.
    pub at: Vec2,
    pub size: Vec2,
    /// The extent of a group's children, a button's icon, or an image.
    pub content: Vec2,
    pub texts: Vec<Arc<Galley>>,
    pub insets: Vec<Inset>,
    pub children: Vec<Layout<'a>>,
    /// Whether a row or a grid flows onto more lines, since a compact screen is too narrow for it.
    wraps: bool,
}

#[derive(Clone, Copy)]
pub struct Measurer<'a> {
    pub ctx: &'a Context,
    pub scene: &'a Scene,
    is_compact: bool,
    /// These two are of the widget in hand.
    verbatim: bool,
    one_line: bool,
}

impl<'s> Measurer<'s> {
    pub fn new(ctx: &'s Context, scene: &'s Scene) -> Self {
        Measurer { ctx, scene, is_compact: compact::is_on(ctx), verbatim: false, one_line: false }
    }

    /// Lays a widget out no wider than `room`. With `fill`, it is exactly that wide.
    pub fn lay_out<'a>(self, widget: &'a Widget, details: &'a Details, room: f32, fill: bool) -> Layout<'a> {
        let mut layout = self.measure(widget, details, room, Align::LEFT);
        layout.arrange(if fill && widget.width.is_none() { room } else { layout.size.x });
        layout
    }

    fn text(self, text: &str, size: f32, room: f32, align: Align) -> Arc<Galley> {
        let text = if self.verbatim { text.into() } else { say(self.ctx, text).into() };
        self.galley(
            LayoutJob::simple(text, FontId::proportional(size), Color32::PLACEHOLDER, room),
            room,
            align,
        )
    }

    fn galley(self, mut job: LayoutJob, room: f32, align: Align) -> Arc<Galley> {
        (job.wrap.max_width, job.halign) = (room.max(24.0), align);
        for section in job.sections.iter_mut().filter(|_| self.is_compact) {
            section.format.font_id.size = compact::text_size(self.ctx, section.format.font_id.size);
        }
        if self.one_line {
            (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        }
        self.ctx.fonts(|fonts| fonts.layout_job(job))
    }

    fn measure<'a>(
        mut self,
        widget: &'a Widget,
        details: &'a Details,
        room: f32,
        align: Align,
    ) -> Layout<'a> {
        self.verbatim = details.verbatim;
        self.one_line |= details.one_line || matches!(details.role, Role::ListRow);
        let width = widget.width.map(|width| if self.is_compact { width.min(room) } else { width });
        let room = width.unwrap_or(room);
        let mut layout = Layout {
            widget,
            details,
            padding: 0.0,
            insets: vec![],
            at: Vec2::ZERO,
            size: Vec2::ZERO,
            content: Vec2::ZERO,
            texts: vec![],
            children: vec![],
            wraps: false,
        };
        let size = match &widget.kind {
            Kind::Group(group) => self.measure_group(group, room, &mut layout),
            Kind::Label { .. } if matches!(details.role, Role::TextField(_)) => vec2(room.min(170.0), HEIGHT),
            Kind::Label { text, size, .. } => {
                layout.texts.push(match &details.role {
                    Role::RichText(rich) => {
                        let job;
                        (job, layout.insets) = rich_text::job(self.ctx, rich, *size);
                        self.galley(job, room, align)
                    }
                    _ => self.text(text, *size, room, align),
                });
                layout.texts[0].size()
            }
            Kind::Button(button) => self.measure_button(button, room, &mut layout),
            Kind::Toggle { text, .. } => {
                layout.texts.push(self.text(text, TEXT_SIZE, room - BOX - GAP, Align::LEFT));
                layout.texts[0].size() + vec2(BOX + GAP + 3.0, 4.0)
            }
            Kind::Choice { options, .. } => {
                layout.texts.extend(
                    options.iter().map(|text| self.text(text, TEXT_SIZE, f32::INFINITY, Align::LEFT)),
                );
                let widths = layout.texts.iter().map(|text| segment_width(self.ctx, text));
                layout.content.x = widths.clone().sum();
                let side_by_side = layout.is_strip() && layout.content.x <= room;
                vec2(if side_by_side { layout.content.x } else { widths.fold(0.0, f32::max) + 20.0 }, HEIGHT)
            }
            Kind::Slider { .. } => vec2(room.min(170.0), 24.0),
            Kind::Image(icon) => {
                let picture = self.scene.pictures().get(icon.picture);
                let natural = vec2(picture.size.x, picture.size.y);
                let fitted = widget.height.or(widget.width).map(|side| side / natural.max_elem());
                layout.content =
                    natural * icon.scale.or(fitted).unwrap_or_else(|| icon_scale(natural).max(1.0));
                layout.content
            }
            Kind::Bar { text, .. } => {
                layout.texts.push(self.text(text, 12.0, f32::INFINITY, Align::LEFT));
                vec2(
                    room.min(120.0).max(layout.texts[0].size().x + 8.0),
                    if text.is_empty() { 10.0 } else { 17.0 },
                )
            }
            Kind::Graph(_) => vec2(room.min(360.0), 160.0),
            Kind::Minimap { map, .. } => {
                let grid = moonkeep_sim::scene::point(map.width.max(1) as f32, map.height.max(1) as f32);
                let (art, side) = (
                    moonkeep_sim::scene::Rect::around(self.scene.camera().outline(grid)).size(),
                    widget.width.unwrap_or(180.0),
                );
                vec2(side, (side * art.y / art.x).min(side))
            }
            Kind::Separator => Vec2::splat(5.0),
            Kind::Space(pixels) => Vec2::splat(*pixels),
        };
        layout.size = vec2(width.unwrap_or(size.x), widget.height.unwrap_or(size.y)).ceil();
        if self.is_compact && layout.is_control() {
            layout.size = layout.size.max(Vec2::splat(compact::TARGET));
        }
        layout
    }

    /// The icon goes beside the text, or above it when the button is too narrow for that.
    fn measure_button(self, button: &Button, room: f32, layout: &mut Layout) -> Vec2 {
        let icon = button.icon.map_or(Vec2::ZERO, |icon| icon_size(icon, self.scene.pictures()));
        layout.content = icon;
        if button.text.is_empty() {
            return (icon + Vec2::splat(8.0)).max(Vec2::splat(HEIGHT));
        }
        let key =
            button.key.as_ref().filter(|key| button.icon.is_none() && key.len() == 1).map_or(0.0, |_| 8.0);
        let beside = room - 2.0 * BUTTON_PADDING.x - if button.icon.is_some() { icon.x + GAP } else { key };
        let mut text = self.text(&button.text, TEXT_SIZE, f32::INFINITY, Align::LEFT);
        let stacked = button.icon.is_some() && text.size().x > beside && beside < 64.0;
        if stacked {
            text = self.text(&button.text, 11.5, room - 4.0, Align::Center);
        } else if text.size().x > beside + BUTTON_PADDING.x {
            let align = if button.icon.is_some() { Align::LEFT } else { Align::Center };
            text = self.text(&button.text, TEXT_SIZE, beside + BUTTON_PADDING.x, align);
        }
        let words = text.size();
        layout.texts.push(text);
        match button.icon {
            Some(_) if stacked => {
                vec2(icon.x.max(words.x) + 6.0, icon.y + words.y + 2.0 * BUTTON_PADDING.y + 1.0)
            }
            Some(_) => vec2(icon.x + GAP + words.x, icon.y.max(words.y)) + 2.0 * BUTTON_PADDING,
            None => (words + 2.0 * BUTTON_PADDING + vec2(key, 0.0)).max(Vec2::splat(HEIGHT)),
        }
    }

    fn measure_group<'a>(self, group: &'a Group, room: f32, layout: &mut Layout<'a>) -> Vec2 {
        let details = layout.details;
        let skin = details.skin.as_deref().or(group.frame.then_some("frame"));
        let border =
            skin.and_then(|name| self.scene.interface().skins.get(name)).map(|it| it.border * it.scale);
        let has_ground = skin.is_some() || details.background.is_some();
        let usual = if has_ground { border.unwrap_or(0.0).max(FRAME_PADDING).round() } else { 0.0 };
        layout.padding = details.padding.unwrap_or(usual);
        let (edge, gap) = (layout.margins(group), gap(group));
        let room = room - edge.x;
        let align =
            if group.align == 0.5 && group.flow == Flow::Column { Align::Center } else { Align::LEFT };
        let share = match group.flow {
            Flow::Grid(columns) if columns > 2 => (room - gap * (columns - 1) as f32) / columns as f32,
            _ if matches!(details.role, Role::ListRow) => equal_share(group, room),
            _ => room,
        };
        let pairs = group.children.iter().zip(&details.children);
        layout.children = pairs.map(|(child, details)| self.measure(child, details, share, align)).collect();
        let children = &mut layout.children;
        if matches!(details.role, Role::ListRow) {
            children.iter_mut().for_each(|cell| cell.size.x = cell.widget.width.unwrap_or(share));
        }
        let may_wrap = self.is_compact && !matches!(details.role, Role::ListRow | Role::TitleBar);
        match group.flow {
            Flow::Row if may_wrap && is_cramped(children, usize::MAX, room, gap) => layout.wraps = true,
            Flow::Grid(columns) if may_wrap && is_cramped(children, columns, room, gap) => {
                layout.wraps = true
            }
            Flow::Row => self.squeeze(children, usize::MAX, room, gap),
            Flow::Grid(columns) => self.squeeze(children, columns, room, gap),
            _ => {}
        }
        if matches!(group.flow, Flow::Row | Flow::Wrap) {
            // A space or a separator in a row has width alone.
            let blanks = children.iter_mut().filter(|child| matches!(child.widget.kind, Kind::Space(_)));
            blanks.for_each(|child| child.size.y = 0.0);
        }
        layout.content = place(group, layout.wraps, children, room, false);
        match group.flow {
            Flow::Scroll { .. } => vec2(layout.content.x, layout.content.y.min(200.0)) + edge,
            // Its width must not depend on the rows that happen to show.
            _ if matches!(details.role, Role::List(_)) => vec2(room, layout.content.y) + edge,
            _ => layout.content + edge,
        }
    }

    /// When a row or a grid is too wide, its widest columns are measured again with less room, so that they wrap.
    fn squeeze(self, children: &mut [Layout], columns: usize, room: f32, gap: f32) {
        let mut widths = column_widths(children, columns);
        let mut left = room - gap * widths.len().saturating_sub(1) as f32;
        if widths.iter().sum::<f32>() <= left {
            return;
        }
        let mut order: Vec<usize> = (0..widths.len()).collect();
        order.sort_by(|&a, &b| {
            children[b].is_rigid().cmp(&children[a].is_rigid()).then(widths[a].total_cmp(&widths[b]))
        });
        for (done, &column) in order.iter().enumerate() {
            if !children[column].is_rigid() {
                widths[column] = widths[column].min(left / (order.len() - done) as f32);
            }
            left -= widths[column];
        }
        for (index, child) in children.iter_mut().enumerate() {
            let width = widths[index % widths.len()];
            if child.size.x > width {
                *child = self.measure(child.widget, child.details, width, Align::LEFT);
            }
        }
    }
}

impl Layout<'_> {
    /// Takes its final width, and hands what is spare to the children that can use it.
    fn arrange(&mut self, width: f32) {
        self.size.x = width;
        if let Kind::Group(group) = &self.widget.kind {
            let inner = width - self.margins(group).x;
            place(group, self.wraps, &mut self.children, inner, true);
            self.children.iter_mut().for_each(|child| child.arrange(child.size.x));
        }
    }

    fn margins(&self, group: &Group) -> Vec2 {
        let scrolls = matches!(group.flow, Flow::Scroll { .. }) || matches!(self.details.role, Role::List(_));
        Vec2::splat(2.0 * self.padding) + vec2(if scrolls { SCROLL_BAR } else { 0.0 }, 0.0)
    }

    fn is_rigid(&self) -> bool {
        self.widget.width.is_some() || matches!(self.widget.kind, Kind::Image(_))
    }

    /// Whether it is there to be pressed. A list's rows keep the height that the list gives them.
    fn is_control(&self) -> bool {
        match (&self.widget.kind, &self.details.role) {
            (_, Role::ListRow) => false,
            (Kind::Button(_) | Kind::Toggle { .. } | Kind::Choice { .. } | Kind::Slider { .. }, _) => true,
            (_, Role::TextField(_)) => true,
            _ => self.details.handlers.is_some_and(|handlers| handlers.click || handlers.drag),
        }
    }

    /// Whether a choice shows its options side by side, if they fit.
    pub fn is_strip(&self) -> bool {
        self.texts.len() <= 4 || matches!(self.details.role, Role::Tabs)
    }

    fn stretches(&self, group: &Group, width: f32) -> bool {
        self.widget.width.is_none()
            && match &self.widget.kind {
                Kind::Separator | Kind::Graph(_) => true,
                _ if matches!(self.details.role, Role::TextField(_) | Role::Tabs) => true,
                Kind::Group(_) | Kind::Bar { .. } | Kind::Slider { .. } => group.align == 0.0,
                Kind::Button(button) => {
                    group.align == 0.0 && !button.text.is_empty() && width <= WIDEST_BUTTON
                }
                _ => false,
            }
    }
}

/// Of one option of a choice, with the 2 pixels that part it from the next.
pub fn segment_width(ctx: &Context, text: &Galley) -> f32 {
    (text.size().x + 2.0 * BUTTON_PADDING.x).max(compact::target(ctx, 0.0) + 2.0)
}

/// Whether a row or a grid is too wide, and squeezing it would leave its text too little room.
fn is_cramped(children: &[Layout], columns: usize, room: f32, gap: f32) -> bool {
    let widths = column_widths(children, columns);
    let rigid = children[..widths.len()].iter().filter(|child| child.is_rigid() || child.is_control());
    widths.iter().map(|width| width + gap).sum::<f32>() - gap > room
        && rigid.map(|child| child.size.x + gap).sum::<f32>() > room * 0.6
}

fn gap(group: &Group) -> f32 {
    group.gap.unwrap_or(if matches!(group.flow, Flow::Row) { GAP + 2.0 } else { GAP })
}

/// The width of each cell of a list's row that has none of its own.
fn equal_share(row: &Group, room: f32) -> f32 {
    let taken: f32 = row.children.iter().map(|cell| cell.width.unwrap_or(0.0).ceil() + gap(row)).sum();
    let sharing = row.children.iter().filter(|cell| cell.width.is_none()).count();
    ((room + gap(row) - taken) / sharing.max(1) as f32).floor().max(0.0)
}

fn column_widths(children: &[Layout], columns: usize) -> Vec<f32> {
    let mut widths = vec![0.0f32; columns.min(children.len())];
    for (index, child) in children.iter().enumerate() {
        widths[index % columns] = widths[index % columns].max(child.size.x);
    }
    widths
}

/// Positions the children and returns their extent. Only when `last` is the width theirs to fill.
fn place(group: &Group, wraps: bool, children: &mut [Layout], width: f32, last: bool) -> Vec2 {
    let (gap, flow) = (gap(group), if wraps { &Flow::Wrap } else { &group.flow });
    let mut widths = match *flow {
        Flow::Grid(columns) => column_widths(children, columns),
        _ => Vec::new(),
    };
    let is_button = |child: &Layout| matches!(child.widget.kind, Kind::Button(_));
    if last
        && group.align == 0.0
        && width <= WIDEST_BUTTON
        && children.iter().all(|child| child.stretches(group, width))
    {
        let even = ((width + gap) / widths.len().max(1) as f32 - gap).floor();
        if widths.iter().all(|&column| column <= even) {
            widths.fill(even);
        }
    }
    let (mut extent, mut rest) = (vec2(0.0, -gap), children);
    while !rest.is_empty() {
        let count = match *flow {
            Flow::Column | Flow::Scroll { .. } => 1,
            Flow::Row => rest.len(),
            Flow::Grid(columns) => columns.min(rest.len()),
            Flow::Wrap => {
                let ends = rest
                    .iter()
                    .scan(-gap, |end, child| Some(*end + gap + child.size.x).inspect(|at| *end = *at));
                ends.take_while(|&end| end <= width).count().max(1)
            }
        };
        let line;
        (line, rest) = rest.split_at_mut(count);
        let height = line.iter().map(|child| child.size.y).fold(0.0, f32::max);
        let cell = |index: usize, child: &Layout| widths.get(index).copied().unwrap_or(child.size.x);
        let mut used =
            line.iter().enumerate().map(|(index, child)| cell(index, child) + gap).sum::<f32>() - gap;
        if last && used < width {
            let alone = matches!(*flow, Flow::Column | Flow::Scroll { .. });
            let grows = |child: &Layout| child.widget.grow || alone && child.stretches(group, width);
            let growing = line.iter().filter(|child| grows(child)).count();
            let extra = ((width - used) / growing.max(1) as f32).floor();
            line.iter_mut().filter(|child| grows(child)).for_each(|child| child.size.x += extra);
            used += extra * growing as f32;
        }
        // Columns side by side hang from the top; smaller things line up by their middles.
        let hangs = line.iter().filter(|child| matches!(child.widget.kind, Kind::Group(_))).count() > 1
            && height > 48.0;
        let mut x = if last { ((width - used) * group.align).max(0.0).floor() } else { 0.0 };
        for (index, child) in line.iter_mut().enumerate() {
            let cell = cell(index, child);
            let framed = matches!(&child.widget.kind, Kind::Group(group) if group.frame);
            if last && !widths.is_empty() && child.widget.width.is_none() && (is_button(child) || framed) {
                child.size.x = cell;
            }
            let tall = matches!(child.widget.kind, Kind::Separator)
                || framed
                || is_button(child) && !widths.is_empty();
            if last && tall && child.widget.height.is_none() {
                child.size.y = height;
            }
            child.at =
                vec2(x, extent.y + gap + if hangs { 0.0 } else { ((height - child.size.y) / 2.0).floor() });
            x += cell + gap;
        }
        extent = vec2(extent.x.max(used), extent.y + gap + height);
    }
    extent.max(Vec2::ZERO)
}

/// Small art is enlarged by a whole number, and large art shrunk to fit.
fn icon_scale(size: Vec2) -> f32 {
    let fitted = (ICON / size.y).min(1.5 * ICON / size.x);
    if fitted >= 0.8 { fitted.floor().clamp(1.0, 2.0) } else { fitted * 1.25 }
}

/// A button gives its icon a box of one size, whatever the margins of the sprite.
fn icon_size(icon: Icon, pictures: &Pictures) -> Vec2 {
    let picture = pictures.get(icon.picture);
    match icon.scale {
        Some(scale) => vec2(picture.size.x, picture.size.y) * scale,
        None => Vec2::splat(ICON),
    }
}

/// The scale at which a button draws its icon's pixels.
pub fn icon_fit(icon: Icon, pictures: &Pictures) -> f32 {
    let picture = pictures.get(icon.picture);
    let fitted = ICON / picture.width.max(picture.height) as f32;
    icon.scale.unwrap_or(if fitted >= 0.85 { fitted.floor().clamp(1.0, 2.0) } else { fitted * 1.12 })
}
