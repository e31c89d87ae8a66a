//! What every screen is made of: the theme, translated text, buttons, the form builder, and the painter of a
//! scene's marks. The launcher, the lobby and the editor all use it.
//!
//! It may use egui and the simulation. It opens no window, and knows no screen but by the traits in [`screen`].
//!
//! ```
//! use moonkeep_ui::controls::button;
//! use moonkeep_ui::form::SettingsForm;
//! use serde_json::json;
//!
//! let fields = json!({ "waves": { "type": "integer", "default": 10, "max": 20, "doc": "How many come." } });
//! let entered = json!({ "waves": 12 });
//! let mut form = SettingsForm::new(&fields, &json!({}), entered.as_object().unwrap());
//! let _ = egui::Context::default().run(Default::default(), |ctx| {
//!     egui::CentralPanel::default().show(ctx, |ui| {
//!         form.show(ui);
//!         assert!(!button("Play").primary().show(ui));
//!     });
//! });
//! assert_eq!(form.values()["waves"], 12);
//! ```

pub mod atlas;
pub mod board;
pub mod click;
pub mod compact;
pub mod controls;
pub mod field;
pub mod focus;
pub mod fonts;
pub mod form;
pub mod free_space;
pub mod language;
pub mod layout;
pub mod manual;
pub mod paint;
pub mod picker;
pub mod probe;
pub mod report;
pub mod screen;
pub mod text;
pub mod text_box;
pub mod theme;
pub mod typing;
pub mod value;
