//! Recordings as input. The ignored tests need ffmpeg, and Whisper tiny or better in `EARMARK_MODEL`.

use crate::sandbox::Sandbox;

#[test]
#[cfg(not(feature = "audio"))]
fn a_plain_build_says_how_to_get_the_feature() {
    let sandbox = Sandbox::with(&[("talk.mp3", "anything"), ("unnamed", "RIFF\0\0\0\0WAVEfmt ")]);
    let piped = sandbox.run_with_stdin("convert -", "OggS\0\x02");
    for run in [sandbox.run("summarize talk.mp3"), sandbox.run("convert unnamed"), piped] {
        assert_eq!(run.code, 1);
        assert!(run.stderr.contains("cargo install --path crates/cli --features audio"), "{run}");
    }
}

#[test]
fn text_that_begins_like_a_recording_is_read() {
    let sandbox = Sandbox::with(&[("tags.txt", "ID3 tags name the artist.")]);
    sandbox.write("wide.txt", b"\xFF\xFEH\0i\0 \0a\0l\0l\0");
    assert_eq!(sandbox.run("convert tags.txt").ok(), "ID3 tags name the artist.\n");
    assert_eq!(sandbox.run("convert wide.txt").ok(), "Hi all\n");
}

#[cfg(feature = "audio")]
mod with_whisper {
    use std::fs;
    use std::process::Command;

    use serde_json::Value;

    use super::*;
    use crate::sandbox::{Run, shared};

    /// The first sentence of the recording takes this many seconds.
    const SENTENCE: &str = "-i talk.flac -t 10.4";

    fn sandbox() -> Sandbox {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("talk.flac", fs::read(shared("audio/librispeech.flac")).unwrap());
        sandbox.write("said.txt", fs::read(shared("audio/librispeech.txt")).unwrap());
        sandbox
    }

    fn ffmpeg(sandbox: &Sandbox, arguments: &str) {
        let mut command = Command::new("ffmpeg");
        command.args(["-nostdin", "-v", "error"]).args(arguments.split(' '));
        Run::of(command.current_dir(sandbox.path(""))).ok();
    }

    fn words(transcript: &Value) -> Vec<&Value> {
        let turns = transcript["turns"].as_array().unwrap();
        turns.iter().flat_map(|turn| turn["words"].as_array().unwrap()).collect()
    }

    /// When each "dinner" ends. In the recording, the one does at 2.4 s.
    fn dinners(transcript: &Value) -> Vec<f64> {
        let is_dinner = |word: &&Value| word["text"].as_str().unwrap().starts_with("dinner");
        words(transcript)
            .into_iter()
            .filter(is_dinner)
            .map(|it| it["end"].as_f64().unwrap())
            .collect()
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn a_recording_becomes_a_transcript_and_a_page_that_plays_it() {
        let sandbox = sandbox();
        sandbox.run("convert talk.flac -o heard.json").ok();
        let heard: Value = serde_json::from_str(&sandbox.read("heard.json")).unwrap();
        assert_eq!(heard["language"], "en");
        assert!(words(&heard).iter().all(|word| word["confidence"].is_f64()));
        assert!(words(&heard).iter().map(|word| word["start"].as_f64().unwrap()).is_sorted());
        let scores = sandbox.run("wer said.txt heard.json --format json").json();
        assert!(scores["wer"].as_f64().unwrap() < 0.12, "{}", scores["wer"]);

        ffmpeg(&sandbox, &format!("{SENTENCE} talk.mp3"));
        sandbox.run("summarize talk.mp3 -o talk.html").ok();
        let page = sandbox.read("talk.html");
        assert!(page.contains(r#"src="talk.mp3""#) && page.contains("potatoes"));
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn each_container_gives_the_words_at_their_times() {
        let sandbox = sandbox();
        let outputs = [
            "-ar 44100 -ac 2 -c:a pcm_s24le all/a.wav",
            "-ar 44100 all/b.mp3",
            "-c:a libvorbis all/c.ogg",
            "-ac 2 all/d.opus",
            "-ar 48000 all/e.m4a",
            "-f lavfi -i color=s=16x16:r=1 -t 10.4 -c:v mpeg4 all/f.mp4",
            "-c:a libopus all/g.webm",
        ];
        fs::create_dir(sandbox.path("all")).unwrap();
        outputs.iter().for_each(|output| ffmpeg(&sandbox, &format!("{SENTENCE} {output}")));
        let run = sandbox.run("convert all --format json");
        assert_eq!((run.code, &*run.stderr, run.json_lines().len()), (0, "", outputs.len()));
        for heard in run.json_lines() {
            assert!(matches!(dinners(&heard)[..], [2.0..2.9]), "{heard}");
        }
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn silence_and_hiss_get_no_words_and_keep_their_time() {
        let sandbox = sandbox();
        let pauses = "atrim=0:10.4,adelay=40000,apad=whole_dur=100,aloop=1:1600000";
        let mix = format!(
            "[0]{pauses}[speech];anoisesrc=a=0.002:r=16000[hiss];[speech][hiss]amix=duration=first"
        );
        ffmpeg(&sandbox, &format!("-i talk.flac -filter_complex {mix} pauses.wav"));
        let heard = sandbox.run("convert pauses.wav --format json").json();
        assert!(matches!(dinners(&heard)[..], [42.0..42.9, 142.0..142.9]), "{heard}");
        let start = |word: &&Value| word["start"].as_f64().unwrap() % 100.0;
        assert!(words(&heard).iter().map(start).all(|at| (39.0..51.0).contains(&at)), "{heard}");
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn listening_checks_the_quotes_against_the_recording() {
        let sandbox = sandbox();
        let cues = "WEBVTT\n\n00:00.000 --> 00:10.400\nHe hoped there would be stew for dinner, turnips and \
                    parrots and bruised potatoes and fat mutton pieces.\n\n00:49.000 --> 00:53.300\n\
                    A cold lucid indifference reigned in his soul.\n";
        sandbox.write("cues.vtt", cues);
        let line = "summarize cues.vtt --audio talk.flac --listen --ratio 1";
        let text = sandbox.run(line).ok();
        assert!(text.contains("parrots (or carrots?)") && text.contains("talk.flac"), "{text}");

        sandbox.write(
            "cues.vtt",
            cues.replace("00:00.000 --> 00:10.4", "00:28.000 --> 00:38.4")
                .replace("00:49.000 --> 00:53.3", "01:00.000 --> 01:04.3"),
        );
        let run = sandbox.run(line);
        assert!(run.code == 1 && run.stderr.contains("another recording"), "{run}");
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn a_broken_or_soundless_file_or_model_gets_a_clear_error() {
        let sandbox = sandbox();
        ffmpeg(&sandbox, "-f lavfi -i anullsrc -t 40 silent.wav");
        ffmpeg(&sandbox, "-f lavfi -i color=s=16x16:r=1 -t 2 -c:v mpeg4 mute.mp4");
        sandbox.write("empty.mp3", "");
        sandbox.write("text.m4a", "This is no recording.");
        let model = fs::read(std::env::var_os("EARMARK_MODEL").unwrap()).unwrap();
        sandbox.write("half.bin", &model[..model.len() / 2]);
        sandbox.write("header.bin", &model[..100]);
        for (arguments, expected) in [
            ("silent.wav", "silent.wav: it is silent"),
            ("mute.mp4", "mute.mp4: it has no sound track"),
            ("empty.mp3", "empty.mp3: cannot read it as audio"),
            ("text.m4a", "text.m4a: cannot read it as audio"),
            ("talk.flac --model said.txt", "said.txt: expected a Whisper model"),
            ("talk.flac --model half.bin", "half.bin: the model is damaged"),
            ("talk.flac --model header.bin", "header.bin: the model is damaged"),
            ("talk.flac --language zu", "does not know the language \"zu\""),
        ] {
            let run = sandbox.run(&format!("convert {arguments}"));
            assert!(run.code == 1 && run.stderr.contains(expected), "{run}");
        }
        let run = Run::of(sandbox.command("convert talk.flac").env_remove("EARMARK_MODEL"));
        assert!(run.stderr.contains("ggml-base.bin") && run.stderr.contains("--model"), "{run}");
    }

    #[test]
    #[ignore = "needs a model and the public data"]
    fn a_recording_that_is_cut_short_is_heard_and_reported() {
        let sandbox = sandbox();
        sandbox.write("cut.flac", &fs::read(sandbox.path("talk.flac")).unwrap()[..150_000]);
        let run = sandbox.run("convert cut.flac");
        assert!(run.stdout.contains("dinner") && run.stderr.contains("should last 1:10"), "{run}");
    }
}
