//! What saying yes to each dialog does.

use std::path::Path;

use moonkeep_sim::{Problem, files, limits};

use super::{Dialog, Question};
use crate::catalogue::Line;
use crate::map::{Map, Piece};
use crate::ui::action::Action;
use crate::ui::export;
use crate::ui::importer::Importer;
use crate::ui::state::EditorState;
use crate::value::{self, short};

/// Where a picture is copied to.
fn picture_path(source: &str) -> String {
    let stem = value::identifier(&Path::new(source).file_stem().unwrap_or_default().to_string_lossy());
    format!("art/{}.png", if stem.is_empty() { "picture" } else { &stem })
}

/// Leads to a new prototype, and says if it has a value that another has to itself.
fn made(name: String, state: &mut EditorState) -> Action {
    if let Some(warning) = state.workspace.catalogue().borrowed_value(&name) {
        state.tell(warning);
    }
    Action::ShowPrototype(name)
}

impl Dialog {
    /// What saying yes would write over: a file, or the full name of a map.
    pub(super) fn replaces(&self, state: &EditorState) -> Option<String> {
        let (typed, workspace) = (self.typed.trim(), &state.workspace);
        match self.question {
            Question::Export => Some(typed.to_owned()).filter(|path| Path::new(path).is_file()),
            Question::AddPicture => {
                Some(picture_path(typed)).filter(|path| workspace.draft.files().contains_key(path))
            }
            Question::Import(_) => Some(value::qualify(&value::identifier(typed), workspace.name()))
                .filter(|map| workspace.owns_map(map)),
            _ => None,
        }
    }

    pub(super) fn accept(&mut self, state: &mut EditorState) -> Result<(), Problem> {
        let (typed, catalogue) = (self.typed.trim(), state.workspace.catalogue().clone());
        let (own, replaced) = (state.workspace.name().to_owned(), self.replaces(state));
        let file = |path: String| Action::ShowLine(Line { mod_name: own.clone(), path, number: 1 });
        let new_map = |state: &mut EditorState, map: &Map| {
            state.workspace.create_map(typed, map).map(|name| Action::ShowMap(name, None))
        };
        let next = match &self.question {
            Question::NewPrototype(new) => made(new.create(typed, state)?, state),
            Question::Like(template) => made(state.workspace.create(typed, template)?, state),
            Question::Rename(name) => {
                let (new, doubtful) = state.workspace.rename(name, typed)?;
                if !doubtful.is_empty() {
                    let lines =
                        Vec::from_iter(doubtful.iter().map(|line| format!("{}:{}", line.path, line.number)));
                    state.tell(Problem::warning(format!(
                        "The old name is still in the code at {}",
                        lines.join(", ")
                    )));
                }
                Action::ShowPrototype(new)
            }
            Question::Delete(name, _) => return state.workspace.delete(name),
            Question::NewMap([width, height], ground) => {
                let mut map = Map::new(*width, *height, &catalogue)?;
                if let Some(ground) = ground.as_str() {
                    map.paint(0, map.region(0, (0, 0)), Some(&Piece::of(ground)));
                }
                new_map(state, &map)?
            }
            Question::CopyMap(map) => new_map(state, map)?,
            Question::Resize(name, [width, height], [x, y]) => {
                let mut map = state.workspace.map(name)?;
                map.resize(*width, *height, (*x as i32, *y as i32))?;
                state.workspace.store_map("Resize the map", name, &map)?;
                Action::ShowMap(name.clone(), None)
            }
            Question::ChooseTiled | Question::AddPicture if typed.is_empty() || Path::new(typed).is_dir() => {
                return Err(Problem::new("choose a file from the list, or type its path"));
            }
            Question::ChooseTiled => {
                state.imports.chose(Path::new(typed));
                let name = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy();
                *self = Question::Import(Importer::read(Path::new(typed), state)?.into()).ask(&name);
                return Ok(());
            }
            Question::Import(importer) => {
                let map = importer.map(state)?;
                importer.remember(&mut state.imports);
                match replaced {
                    Some(name) => {
                        state.workspace.store_map(&format!("Import {} again", short(&name)), &name, &map)?;
                        Action::ShowMap(name, None)
                    }
                    None => new_map(state, &map)?,
                }
            }
            Question::NewFile => {
                let path = if Path::new(typed).extension().is_none() {
                    format!("{typed}.lua")
                } else {
                    typed.into()
                };
                if !path.ends_with(".lua") {
                    return Err(Problem::new("the name of a Lua file ends in .lua"));
                }
                state.workspace.add_file(&path, b"")?;
                file(path)
            }
            Question::AddPicture => {
                let bytes = files::read(Path::new(typed), limits::ASSET_FILE)?;
                state.sprites.picture(&bytes).ok_or_else(|| Problem::new("this is not a PNG picture"))?;
                let path = picture_path(typed);
                state.imports.chose(Path::new(typed));
                match replaced {
                    Some(_) => {
                        state.workspace.draft.write(&format!("Replace {path}"), &path, Some(&bytes), false)
                    }
                    None => state.workspace.add_file(&path, &bytes)?,
                }
                file(path)
            }
            Question::Export => {
                let news = export::export(&mut state.workspace, Path::new(typed))?;
                state.say(news);
                return Ok(());
            }
            Question::Setup | Question::NoPlaytest => return Ok(()),
            Question::Undo => Action::Undo,
            Question::Close => state.workspace.save().map(|()| Action::Close)?,
        };
        state.actions.push(next);
        Ok(())
    }
}
