//! The user's own rules and limits.

use insta::assert_snapshot;

use super::errors;
use crate::sandbox::Sandbox;

const SAID: &str = "Monro opens 12 stores in New York.\nOur capex rose.\nThanks.\n";
const HEARD: &str =
    "monroe opens twenty stores in nyc\nour capital spending rose in new york\nthanks\n";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("r.txt", SAID), ("h.txt", HEARD)])
}

#[test]
fn a_map_may_be_written_in_many_ways() {
    let sandbox = sandbox();
    for map in [
        "# Names\nMonroe = Monro\nNYC = New York\ncapital spending = capex\n",
        "from,to\nMonroe,Monro\nNYC,\"New York\",\ncapital spending,capex\n",
        "Monroe Monro\nthe Big Apple, NYC => New York\ncapital spending\tcapex\n",
        r#"{"monroe": "monro", "new york": ["nyc"], "capital spending": "capex"}"#,
    ] {
        sandbox.write("map", map);
        let json = sandbox.run("wer r.txt h.txt --lines --map map -f json").json();
        assert_eq!(errors(&json), [11, 1, 0, 3], "{map}");
    }
    sandbox.write("map", "a = b\nnew york nyc\n");
    let run = sandbox.run("wer r.txt h.txt --map map");
    assert!(
        run.code == 1 && run.to_string().contains("map: line 2: expected equal words"),
        "{run}"
    );
}

#[test]
fn keywords_numbers_and_the_worst_utterances_are_reported() {
    let sandbox = sandbox();
    sandbox.write("terms.txt", "Monro\nNew York\nstores\nEBITDA\n");
    assert_snapshot!(sandbox.run("wer r.txt h.txt --lines --keywords terms.txt"));
}

#[test]
fn a_rate_above_the_limit_exits_with_3_after_the_report() {
    let sandbox = Sandbox::with(&[("r.txt", "a b c d"), ("h.txt", "a b c x"), ("empty.txt", "")]);
    for (limit, code) in
        [("0.25", 0), ("25%", 0), ("0.24", 3), ("24.9%", 3), ("25", 2), ("NaN%", 2)]
    {
        let run = sandbox.run(&format!("wer r.txt h.txt --max-wer {limit}"));
        assert_eq!((run.code, run.stdout.contains("WER 25.00%")), (code, code != 2), "{run}");
    }
    assert_eq!(sandbox.run("wer empty.txt h.txt --max-wer 1").code, 3);
}
