use crate::sandbox::Sandbox;

const TEAMS: &str = "WEBVTT

00:00.000 --> 00:04.000
<v Ada>We will sell fifteen boats for $5 in March.

00:04.000 --> 00:08.000
<v Ben>The new bridge will open before the summer.
";
const OTHER: &str = "we will sell fifty boats for five dollars in march \
                     the new bridge will open before the summer";
const UNRELATED: &str = "Apples keep for months if a cellar is cold, dark and slightly damp.";

fn sandbox() -> Sandbox {
    let files = [("teams.vtt", TEAMS), ("private/other.txt", OTHER), ("third.txt", OTHER)];
    Sandbox::with(&files)
}

#[test]
fn a_summary_shows_the_other_reading_and_names_its_evidence() {
    let line = "summarize teams.vtt --second private/other.txt --ratio 1";
    let text = sandbox().run(line).ok();
    assert!(text.contains("fifteen (or fifty?) boats for $5"), "{text}");
    assert!(text.contains("other.txt") && !text.contains("private"), "{text}");

    let summary = sandbox().run(&format!("{line} --format json")).json();
    assert_eq!(summary["checked_against"], serde_json::json!(["other.txt"]));
    assert_eq!(summary["passages"][0]["words"][3]["alternative"], "fifty");
}

#[test]
fn a_majority_mends_the_first_and_the_result_can_be_stored() {
    let sandbox = sandbox();
    let seconds = "--second private/other.txt --second third.txt";
    sandbox.run(&format!("convert teams.vtt {seconds} -o best.json")).ok();
    assert!(
        sandbox.run("convert best.json").ok().starts_with("Ada: We will sell fifty boats for $5")
    );
    let [stored, fresh] = ["best.json".to_owned(), format!("teams.vtt {seconds}")]
        .map(|source| sandbox.run(&format!("summarize {source} --ratio 1 --format json")).json());
    assert_eq!(stored, fresh);
}

#[test]
fn what_is_no_evidence_is_reported_or_refused() {
    let sandbox = sandbox();
    sandbox.run("convert teams.vtt -o copy.json").ok();
    sandbox.write("orchard.txt", UNRELATED);
    let runs = [
        "convert teams.vtt --second copy.json",
        "convert teams.vtt --second third.txt --second ./third.txt",
        "convert teams.vtt --second third.txt --second orchard.txt",
        "convert teams.vtt --second missing.txt",
        "convert teams.vtt copy.json --second third.txt",
        "summarize teams.vtt --listen",
        "summarize third.txt --audio talk.mp3 --listen",
    ];
    let runs = runs.map(|line| format!("$ earmark {line}\n{}", sandbox.run(line)));
    insta::assert_snapshot!(runs.join("\n"));
}

#[test]
fn a_second_is_never_overwritten() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("convert teams.vtt --second third.txt -o third.txt").code, 1);
    assert_eq!(sandbox.read("third.txt"), OTHER);
}

#[test]
fn folders_pair_files_by_name() {
    let files = [("a/boats.vtt", TEAMS), ("a/orchard.txt", UNRELATED), ("b/boats.txt", OTHER)];
    let run = Sandbox::with(&files).run("convert a --second b --format json");
    let checked: Vec<_> =
        run.json_lines().iter().map(|it| it["checked_against"].to_string()).collect();
    assert_eq!(checked, [r#"["boats.txt"]"#, "null"]);
    assert!(run.stderr.contains(r#"found no transcript of "orchard" in b"#), "{run}");
}

#[test]
fn a_file_of_several_recordings_pairs_them_by_name() {
    let ctm = |recordings: [(&str, &str); 2]| {
        let words = recordings
            .iter()
            .flat_map(|(name, text)| text.split(' ').zip(0..).map(move |it| (name, it)));
        words.map(|(name, (word, at))| format!("{name} 1 {at} 1 {word}\n")).collect::<String>()
    };
    let first = ctm([("x", OTHER), ("y", UNRELATED)]);
    let second =
        ctm([("y", &UNRELATED.replace("cold", "old")), ("x", &OTHER.replace("new", "blue"))]);
    let sandbox = Sandbox::with(&[("first.ctm", &first), ("second.ctm", &second)]);
    let both = sandbox.run("convert first.ctm --second second.ctm --format json").ok();
    let (x, y) = both.split_once('\n').unwrap();
    assert!(
        x.contains(r#""alternative":"blue""#) && y.contains(r#""alternative":"old""#),
        "{both}"
    );
}
