//! Names for files in a report that may be handed on, and so must not tell where they are kept.

use std::path::Path;

/// Each path's last name. Where two would be alike, the nearest folder that tells them apart
/// follows in brackets: `call.json (old)`.
pub(crate) fn file_names(paths: &[&str]) -> Vec<String> {
    let last_first = |path: &&str| {
        let names = Path::new(path).iter().rev();
        names.map(|name| name.to_string_lossy().into_owned()).collect::<Vec<_>>()
    };
    let paths: Vec<Vec<String>> = paths.iter().map(last_first).collect();
    let name = |path: &Vec<String>| {
        let others = paths.iter().filter(|&other| other != path);
        let shared =
            |other: &Vec<String>| path.iter().zip(other).take_while(|(a, b)| a == b).count();
        let mut folders: Vec<usize> = others.map(shared).filter(|&shared| shared > 0).collect();
        folders.sort_unstable();
        folders.dedup();
        let folders: Vec<&str> = folders.iter().filter_map(|&at| Some(&**path.get(at)?)).collect();
        let file = path.first().cloned().unwrap_or_default();
        if folders.is_empty() { file } else { format!("{file} ({})", folders.join(", ")) }
    };
    paths.iter().map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::file_names;

    #[test]
    fn only_the_folders_that_tell_files_apart_are_named() {
        let paths = ["/home/ada/refs/", "exp/old/out/a.json", "exp/new/out/a.json", "a.json", "."];
        let names = ["refs", "a.json (out, old)", "a.json (out, new)", "a.json", "."];
        assert_eq!(file_names(&paths), names);
        assert_eq!(file_names(&["/x/y/a.txt", "/x/y/a.txt"]), ["a.txt", "a.txt"]);
    }
}
