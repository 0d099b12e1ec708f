//! Tables and manifests.

use insta::assert_snapshot;

use super::errors;
use crate::sandbox::Sandbox;

const SAID: &str =
    "path\tsentence\tup_votes\nclips/a.mp3\tThe ferry leaves.\t2\nclips/b.mp3\tBring a coat.\t0\n";

#[test]
fn rows_pair_by_path_or_id_and_else_by_order() {
    for (name, heard) in [
        ("h.tsv", "path\tsentence\nclips/b.mp3\tbring coat\nclips/a.mp3\tthe fairy leaves\n"),
        ("h.csv", "Run 7\n\nID;Prediction\r\nb;bring coat\r\na;the fairy leaves\r\n"),
        ("h.csv", "text,duration\nthe fairy leaves,1.5\n\"bring, coat\",2\n"),
        ("h.txt", "the fairy leaves\nbring coat\n"),
        ("h.trn", "bring coat (b)\nthe fairy leaves (a)\n"),
        (
            "h.json",
            r#"{"audio_filepath": "/data/b.wav", "text": "bring a coat", "pred_text": "bring coat"}
               {"audio_filepath": "/data/a.wav", "text": "", "pred_text": "the f\u0061iry leaves"}"#,
        ),
    ] {
        let sandbox = Sandbox::with(&[("r.tsv", SAID), (name, heard)]);
        let json = sandbox.run(&format!("wer r.tsv {name} -f json")).json();
        assert_eq!((errors(&json), &json["utterance_count"]), ([6, 1, 1, 0], &2.into()), "{heard}");
    }
}

#[test]
fn a_table_pairs_with_a_folder_of_its_clips() {
    let files = [("r.tsv", SAID), ("h/a.txt", "the fairy leaves"), ("h/b.txt", "bring coat")];
    let sandbox = Sandbox::with(&files);
    assert_eq!(errors(&sandbox.run("wer r.tsv h -f json").json()), [6, 1, 1, 0]);
    assert_eq!(errors(&sandbox.run("wer h r.tsv -f json").json()), [5, 1, 0, 1]);
}

#[test]
fn segments_of_one_audio_file_pair_by_offset_or_id() {
    let row = |offset, text| {
        format!("{{\"audio_filepath\": \"a.wav\", \"offset\": {offset}, \"text\": \"{text}\"}}\n")
    };
    let sandbox = Sandbox::with(&[
        ("r.jsonl", &(row("0", "good morning") + &row("2.0", "sit down"))),
        ("h.jsonl", &(row("2", "sit town") + &row("0.0", "good morning"))),
        ("r.csv", "id,wav,text\nx,a.wav,good morning\ny,a.wav,sit down\n"),
        ("h.csv", "id,wav,text\ny,a.wav,sit town\nx,a.wav,good morning\n"),
    ]);
    for extension in ["jsonl", "csv"] {
        let json = sandbox.run(&format!("wer r.{extension} h.{extension} -f json")).json();
        assert_eq!(errors(&json), [4, 1, 0, 0]);
    }
}

#[test]
fn a_large_manifest_is_read_in_parts() {
    let row = |at| {
        format!("{{\"id\": {at}, \"text\": \"caf\\u00e9 w{at}\", \"pred_text\": \"café x{at}\"}}\n")
    };
    let sandbox = Sandbox::with(&[("m.jsonl", &(0..9000).map(row).collect::<String>())]);
    let rows = sandbox.run("wer m.jsonl --normalize none -f csv").ok();
    let expected = (0..9000)
        .map(|at| format!("m.jsonl (pred_text),,{at},0.5,2,2,1,1,0,0,café w{at},café x{at}"));
    assert!(rows.lines().skip(1).eq(expected));
}

#[test]
fn options_name_columns_and_messages_list_them() {
    let sandbox = Sandbox::with(&[
        ("all.csv", "utt,said,old,new\nu1,sit down,sit town,sit down\nu2,good day,food,good bay\n"),
        ("broken.csv", "reference,hypothesis\na,a\nb, c,b\n"),
        ("short.jsonl", "{\"text\": \"a\", \"pred_text\": \"a\"}\n{\"text\": \"b\"}\n"),
        ("copy.csv", "id,text,whisper\n1,sit down,sit town\n"),
        ("prose.txt", "sit down\n"),
    ]);
    let runs = [
        "all.csv --reference-column said --hypothesis-column old --hypothesis-column new -f csv",
        "all.csv",
        "all.csv --reference-column said --hypothesis-column newer",
        "all.csv all.csv",
        "broken.csv",
        "short.jsonl",
        "copy.csv copy.csv -f csv",
        "prose.txt",
    ];
    let runs = runs.map(|it| format!("$ wer {it}\n{}", sandbox.run(&format!("wer {it}"))));
    assert_snapshot!(runs.join("\n"));
}

#[test]
fn a_page_does_not_show_the_folder_of_the_audio() {
    let table = "path,ref,hyp\n/home/ada/x/1.wav,sit down,sit\n/home/ada/y/1.wav,good day,good\n";
    let page = Sandbox::with(&[("t.csv", table)]).run("wer t.csv -f html").ok();
    assert!(page.contains("x/1.wav") && !page.contains("home/ada") && !page.contains("home%2Fada"));
}
