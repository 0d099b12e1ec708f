//! Each folder of `cases/scoring` has inputs that were once scored wrongly, and the right counts.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::errors;
use crate::sandbox::{Run, Sandbox};

#[test]
fn every_case_holds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/scoring");
    let folders: Vec<_> = fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let case: Value =
            serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
        let arguments: Vec<_> =
            case["run"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let mut command = Sandbox::with(&[]).command(&(arguments.join(" ") + " --format json"));
        let [words, wrong @ ..] = errors(&Run::of(command.current_dir(&folder)).json());
        let (wrong, expected) = (wrong.iter().sum::<u64>(), |key: &str| case[key].as_u64());
        match expected("least_errors") {
            Some(least) => assert!(wrong >= least, "{folder:?} has {wrong} errors"),
            None => assert_eq!(Some(wrong), expected("errors"), "{folder:?}"),
        }
        assert_eq!(words, expected("reference_words").unwrap_or(words), "{folder:?}");
    }
}
