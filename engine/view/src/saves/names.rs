//! Any name as the name of a file, on any system, and back.

use std::path::Path;

/// In characters. With a number after it, the file's name is still within 255 bytes.
pub const LONGEST_NAME: usize = 60;

/// What a file's name cannot hold is written as in an address, such as `%2F` for `/`.
pub fn file_name(name: &str) -> String {
    let is_device = moonkeep_sim::files::is_device_name(name);
    let escape = |(at, each): (usize, char)| {
        let is_special = each.is_ascii_control() || r#"/\:*?"<>|%"#.contains(each);
        match is_special || at == 0 && (each == '.' || is_device) {
            true => format!("%{:02X}", each as u8),
            false => each.to_string(),
        }
    };
    name.char_indices().map(escape).chain([".json".into()]).collect()
}

pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut parts = stem.split('%');
    let mut name = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => name.extend([byte as char].into_iter().chain(part[2..].chars())),
            None => name.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_comes_back_and_stays_in_its_folder() {
        for name in
            ["wave 2.5!", "My tower (1)", "../a/b", "50% or %2F", "¿Qué? 塔", ".hidden", "NUL", "com1.x"]
        {
            let file = file_name(name);
            assert_eq!(name_of(Path::new(&file)), name);
            assert!(!file.contains(['/', '?']) && !file.starts_with(['.', 'N', 'c']), "{file}");
        }
        assert_eq!(file_name("My tower (2.5)!"), "My tower (2.5)!.json");
        assert_eq!(name_of(Path::new("100% done.json")), "100% done");
    }
}
