//! A sprite sheet, addressed by cell as `look.cell` is.

use std::io;

use crate::Canvas;

pub struct Sheet {
    cell_width: i32,
    cell_height: i32,
    canvas: Canvas,
}

impl Sheet {
    pub fn new(cell_width: i32, cell_height: i32, columns: i32, rows: i32) -> Self {
        let canvas = Canvas::new(cell_width * columns, cell_height * rows);
        Self { cell_width, cell_height, canvas }
    }

    /// Lays a sprite with its top left at that of a cell. It may span several.
    pub fn put(&mut self, column: i32, row: i32, sprite: &Canvas) {
        self.canvas.blit(sprite, column * self.cell_width, row * self.cell_height);
    }

    /// Lays a sprite with its bottom centre at that of a cell.
    ///
    /// # Panics
    /// If it is larger than a cell, since it would spill into its neighbours.
    pub fn stand(&mut self, column: i32, row: i32, sprite: &Canvas) {
        let (spare_x, spare_y) = (self.cell_width - sprite.width(), self.cell_height - sprite.height());
        assert!(spare_x >= 0 && spare_y >= 0, "the sprite for cell ({column}, {row}) is larger than a cell");
        self.canvas.blit(sprite, column * self.cell_width + spare_x / 2, row * self.cell_height + spare_y);
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Writes `base_game/GAME/art/NAME.png`.
    pub fn save(&self, game: &str, name: &str) -> io::Result<()> {
        self.canvas.save(game, name)
    }
}
