//! Colours, and the theme that a game gives its panels.

/// Red, green, blue and alpha, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Colour = Colour([0; 4]);
    pub const WHITE: Colour = Colour([255; 4]);

    /// From `0xrrggbbaa`, which is how Lua hands colours over.
    pub const fn packed(bits: u32) -> Colour {
        Colour(bits.to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Colour {
        let [r, g, b, a] = self.0;
        Colour([r, g, b, (f32::from(a) * opacity) as u8])
    }

    pub fn mix(self, other: Colour, fraction: f32) -> Colour {
        Colour(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - fraction) + f32::from(other.0[i]) * fraction).round() as u8
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub panel: Colour,
    pub border: Colour,
    pub text: Colour,
    pub dim: Colour,
    pub accent: Colour,
    pub button: Colour,
}

impl Default for Theme {
    fn default() -> Theme {
        Theme {
            panel: Colour::packed(0x1a1c2cff),
            border: Colour::packed(0x3f4668ff),
            text: Colour::packed(0xecebf4ff),
            dim: Colour::packed(0x9aa0bcff),
            accent: Colour::packed(0xf0c060ff),
            button: Colour::packed(0x2d3250ff),
        }
    }
}
