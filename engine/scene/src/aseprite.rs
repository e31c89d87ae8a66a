//! Aseprite's files. Each frame is a page of one sheet, below the frame before, and each tag is an animation.

use aseprite_loader::binary::chunks::layer::LayerFlags;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};

use crate::colour::Colour;

/// In all frames together, and in any one cel.
const MOST_PIXELS: usize = 1 << 24;
/// From the format's description. The library's own constant has other bits too.
const REFERENCE_LAYER: u16 = 64;
const DAMAGED: &str = "it is damaged, or has a tilemap layer; convert that to a normal layer";

pub(crate) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

/// The library indexes by numbers from the file unchecked, so a damaged one can make it panic.
fn with_file<T>(bytes: &[u8], read: fn(AsepriteFile) -> Result<T, String>) -> Result<T, String> {
    let load = || read(AsepriteFile::load(bytes).map_err(|_| DAMAGED)?);
    std::panic::catch_unwind(load).unwrap_or_else(|_| Err(DAMAGED.into()))
}

/// The sheet's width, height and pixels.
pub(crate) fn decode(bytes: &[u8]) -> Result<(u32, u32, Vec<Colour>), String> {
    with_file(bytes, |mut file| {
        let pixels_in = |(width, height): (u16, u16)| usize::from(width) * usize::from(height);
        let (page, count) = (pixels_in(file.size()), file.frames.len());
        let largest_cel = file.images.iter().map(|cel| pixels_in((cel.width, cel.height))).max().unwrap_or(0);
        if page == 0 || count == 0 {
            return Err(DAMAGED.into());
        } else if page > MOST_PIXELS / count || largest_cel > MOST_PIXELS {
            return Err(format!("its frames have more than {MOST_PIXELS} pixels in all, which is the limit"));
        }
        let (shown, mut samples) = (shown_layers(&file), vec![0; 4 * page * count]);
        for (index, frame) in samples.chunks_exact_mut(4 * page).enumerate() {
            // The library knows a layer's opacity, but not a cel's.
            let cels = file.file.layers.iter().zip(&file.file.frames[index].cels);
            for (layer, (written, cel)) in file.layers.iter_mut().zip(cels) {
                let own = cel.as_ref().map_or(255, |cel| u32::from(cel.opacity));
                layer.opacity = (u32::from(written.opacity) * own / 255) as u8;
            }
            file.render_frame(index, frame, &shown).map_err(|_| DAMAGED)?;
        }
        let pixels = samples.as_chunks::<4>().0.iter().map(|&pixel| match pixel {
            [255, 0, 255, _] => Colour::CLEAR,
            _ => Colour(pixel),
        });
        let (width, height) = file.size();
        Ok((width.into(), u32::from(height) * count as u32, pixels.collect()))
    })
}

/// Those that are visible, in groups that are visible, and not there only to be traced.
fn shown_layers(file: &AsepriteFile) -> LayerSelection {
    let mut groups: Vec<bool> = Vec::new();
    let shown = file.file.layers.iter().map(|layer| {
        groups.truncate(layer.child_level.into());
        let is_shown = layer.flags.contains(LayerFlags::VISIBLE)
            && layer.flags.bits() & REFERENCE_LAYER == 0
            && groups.last() != Some(&false);
        groups.push(is_shown);
        is_shown
    });
    LayerSelection::Mask(shown.collect())
}

/// Frames in the order of playing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clip {
    /// Where each one's page begins on the sheet, and the second at which it ends.
    steps: Vec<(u32, f64)>,
    /// How often it plays before it stops; with none, for ever.
    repeats: Option<u16>,
}

impl Clip {
    /// The top of the page that shows at this time.
    pub fn page(&self, seconds: f64, once: bool) -> u32 {
        let Some(&(last, length)) = self.steps.last() else { return 0 };
        let repeats = if once { Some(1) } else { self.repeats };
        if repeats.is_some_and(|repeats| seconds >= f64::from(repeats) * length) {
            return last;
        }
        let within = seconds.rem_euclid(length);
        self.steps.get(self.steps.partition_point(|&(_, end)| end <= within)).map_or(last, |&(top, _)| top)
    }
}

/// All of a file but its pixels.
pub(crate) struct Timeline {
    pub size: [u32; 2],
    /// By name, in lower case.
    pub tags: Vec<(String, Clip)>,
    whole: Clip,
}

impl Timeline {
    /// None for any other kind of file, and for a damaged one, of which its sheet complains.
    pub fn read(bytes: &[u8]) -> Option<Timeline> {
        let read = |file: AsepriteFile| {
            let (width, height) = file.size();
            let clip = |frames: Vec<u16>, repeats| {
                let mut milliseconds = 0u32;
                let step = |frame: u16| {
                    let duration = file.frames.get(usize::from(frame))?.duration.max(1);
                    milliseconds = milliseconds.saturating_add(duration.into());
                    Some((u32::from(frame) * u32::from(height), f64::from(milliseconds) / 1000.0))
                };
                Clip { steps: frames.into_iter().filter_map(step).collect(), repeats }
            };
            let count = file.frames.len() as u16;
            let tags = file.tags.iter().map(|tag| {
                let frames = tag.range.clone().take_while(|&frame| frame < count).collect();
                let (frames, repeats) = play_order(frames, tag.direction, tag.repeat);
                (tag.name.to_lowercase(), clip(frames, repeats))
            });
            let size = [width.into(), height.into()];
            Ok(Timeline { size, tags: tags.collect(), whole: clip((0..count).collect(), None) })
        };
        is_aseprite(bytes).then(|| with_file(bytes, read).ok())?
    }

    pub fn tag(&self, name: &str) -> Option<&Clip> {
        self.tags.iter().find(|(tag, _)| *tag == name.to_lowercase()).map(|(_, clip)| clip)
    }

    /// What plays while no animation is chosen: the tag "idle", or else the first, or else every frame.
    pub fn resting(&self) -> &Clip {
        self.tag("idle").or(self.tags.first().map(|(_, clip)| clip)).unwrap_or(&self.whole)
    }
}

fn play_order(
    mut frames: Vec<u16>,
    direction: AnimationDirection,
    repeats: Option<u16>,
) -> (Vec<u16>, Option<u16>) {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    if matches!(direction, Reverse | PingPongReverse) {
        frames.reverse();
    }
    if !matches!(direction, PingPong | PingPongReverse) || frames.len() < 2 {
        return (frames, repeats);
    }
    let way = frames.len() - 1;
    frames.extend(Vec::from_iter(frames[1..way].iter().rev().copied()));
    match repeats {
        None => (frames, None),
        // Each way counts as one repeat.
        Some(ways) => {
            let count = (1 + way * usize::from(ways)).min(u16::MAX.into());
            (frames.into_iter().cycle().take(count).collect(), Some(1))
        }
    }
}
