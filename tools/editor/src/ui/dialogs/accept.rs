//! What saying yes to each dialog does.

use std::path::Path;

use moonkeep_sim::{Problem, files, limits};

use super::{Dialog, Question};
use crate::catalogue::Line;
use crate::map::{Map, Piece};
use crate::ui::importer::Importer;
use crate::ui::{Action, Desk, export};
use crate::value::{self, short};

/// Where a picture is copied to.
fn picture_path(source: &str) -> String {
    let stem = value::identifier(&Path::new(source).file_stem().unwrap_or_default().to_string_lossy());
    format!("art/{}.png", if stem.is_empty() { "picture" } else { &stem })
}

/// Leads to a new prototype, and says if it has a value that another has to itself.
fn made(name: String, desk: &mut Desk) -> Action {
    if let Some(warning) = desk.workspace.catalogue().borrowed_value(&name) {
        desk.tell(warning);
    }
    Action::ShowPrototype(name)
}

impl Dialog {
    /// What saying yes would write over: a file, or the full name of a map.
    pub(super) fn replaces(&self, desk: &Desk) -> Option<String> {
        let (typed, workspace) = (self.typed.trim(), &desk.workspace);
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

    pub(super) fn accept(&mut self, desk: &mut Desk) -> Result<(), Problem> {
        let (typed, catalogue) = (self.typed.trim(), desk.workspace.catalogue().clone());
        let (own, replaced) = (desk.workspace.name().to_owned(), self.replaces(desk));
        let file = |path: String| Action::ShowLine(Line { mod_name: own.clone(), path, number: 1 });
        let new_map = |desk: &mut Desk, map: &Map| {
            desk.workspace.create_map(typed, map).map(|name| Action::ShowMap(name, None))
        };
        let next = match &self.question {
            Question::NewPrototype(new) => made(new.create(typed, desk)?, desk),
            Question::Like(template) => made(desk.workspace.create(typed, template)?, desk),
            Question::Rename(name) => {
                let (new, doubtful) = desk.workspace.rename(name, typed)?;
                if !doubtful.is_empty() {
                    let lines =
                        Vec::from_iter(doubtful.iter().map(|line| format!("{}:{}", line.path, line.number)));
                    desk.tell(Problem::warning(format!(
                        "The old name is still in the code at {}",
                        lines.join(", ")
                    )));
                }
                Action::ShowPrototype(new)
            }
            Question::Delete(name, _) => return desk.workspace.delete(name),
            Question::NewMap([width, height], ground) => {
                let mut map = Map::new(*width, *height, &catalogue)?;
                if let Some(ground) = ground.as_str() {
                    map.paint(0, map.region(0, (0, 0)), Some(&Piece::of(ground)));
                }
                new_map(desk, &map)?
            }
            Question::CopyMap(map) => new_map(desk, map)?,
            Question::Resize(name, [width, height], [x, y]) => {
                let mut map = desk.workspace.map(name)?;
                map.resize(*width, *height, (*x as i32, *y as i32))?;
                desk.workspace.store_map("Resize the map", name, &map)?;
                Action::ShowMap(name.clone(), None)
            }
            Question::ChooseTiled | Question::AddPicture if typed.is_empty() || Path::new(typed).is_dir() => {
                return Err(Problem::new("choose a file from the list, or type its path"));
            }
            Question::ChooseTiled => {
                desk.imports.chose(Path::new(typed));
                let name = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy();
                Action::Open(Question::Import(Importer::read(Path::new(typed), desk)?.into()).ask(&name))
            }
            Question::Import(importer) => {
                let map = importer.map(desk)?;
                importer.remember(&mut desk.imports);
                match replaced {
                    Some(name) => {
                        desk.workspace.store_map(&format!("Import {} again", short(&name)), &name, &map)?;
                        Action::ShowMap(name, None)
                    }
                    None => new_map(desk, &map)?,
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
                desk.workspace.add_file(&path, b"")?;
                file(path)
            }
            Question::AddPicture => {
                let bytes = files::read(Path::new(typed), limits::ASSET_FILE)?;
                desk.sprites.picture(&bytes).ok_or_else(|| Problem::new("this is not a PNG picture"))?;
                let path = picture_path(typed);
                desk.imports.chose(Path::new(typed));
                match replaced {
                    Some(_) => {
                        desk.workspace.draft.write(&format!("Replace {path}"), &path, Some(&bytes), false)
                    }
                    None => desk.workspace.add_file(&path, &bytes)?,
                }
                file(path)
            }
            Question::Export => {
                let news = export::export(&mut desk.workspace, Path::new(typed))?;
                desk.say(news);
                return Ok(());
            }
            Question::Setup | Question::NoPlaytest => return Ok(()),
            Question::Undo => Action::Undo,
            Question::Close => desk.workspace.save().map(|()| Action::Close)?,
        };
        desk.actions.push(next);
        Ok(())
    }
}
