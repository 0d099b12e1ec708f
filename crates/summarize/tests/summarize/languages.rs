use earmark_summarize::{Options, Transcript, Turn, summarize};

use crate::talk::{about, at_ratio, quotes, talk, texts};

const GERMAN: &str = "Hallo und danke. Die Brücke über den Fluss hat Risse in zwei Trägern. \
    Er kommt am 3. Mai, äh, um die Kosten zu prüfen. Die Stadt sperrt die Brücke für Lastwagen.";
const CHINESE: &str = "大家好。这座大桥的钢梁出现了裂缝。工程师三月检查了大桥，发现桥面下面生锈。\
    更换钢梁需要四百万元。卡车在施工期间必须乘坐渡轮过河。好的。";
const JAPANESE: &str = "こんにちは。橋の鉄骨に亀裂が見つかりました。修理の予算は四億円です。工事は来年の春に始まります。はい。";

#[test]
fn the_language_picks_stems_and_fillers() {
    let summary = summarize(&talk(&[("Ann", GERMAN)]), &about("prüfe", 5)).unwrap();
    assert_eq!(summary.language.as_deref(), Some("de"));
    assert_eq!(texts(&summary), ["Er kommt am 3. Mai, um die Kosten zu prüfen."]);
}

#[test]
fn the_option_overrules_the_file_and_the_file_detection() {
    let transcript = Transcript { language: Some("dutch".into()), ..talk(&[("Ann", GERMAN)]) };
    let language = |options| summarize(&transcript, &options).unwrap().language;
    assert_eq!(language(Options::default()).as_deref(), Some("nl"));
    assert_eq!(
        language(Options::default().with_language("fr".parse().unwrap())).as_deref(),
        Some("fr")
    );
}

#[test]
fn scripts_without_spaces_give_whole_sentences_of_substance() {
    for (text, query, sentence) in [
        (CHINESE, "渡轮", "卡车在施工期间必须乘坐渡轮过河。"),
        (JAPANESE, "予算", "修理の予算は四億円です。"),
    ] {
        let transcript = Transcript::new(vec![Turn::from_text(text)]);
        for quote in quotes(&transcript, &at_ratio(0.5)) {
            assert!(
                text.contains(&format!("。{quote}"))
                    && quote.ends_with('。')
                    && quote.chars().count() > 8,
                "{quote}"
            );
        }
        assert_eq!(quotes(&transcript, &about(query, 5)), [sentence]);
    }
}

#[test]
fn a_space_ends_a_thai_sentence() {
    let sentences = ["การประชุมวันนี้เกี่ยวกับงบประมาณของโครงการ", "รัฐบาลอนุมัติเงินสี่ล้านบาทเพื่อซ่อมสะพาน"];
    let transcript = Transcript::new(vec![Turn::from_text(&sentences.join(" "))]);
    assert_eq!(quotes(&transcript, &at_ratio(1.0)), sentences);
}
