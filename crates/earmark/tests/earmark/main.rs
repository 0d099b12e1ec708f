//! What only a caller of the library meets. The program's tests cover the rules that both share.

mod comparing;
mod errors;
mod options;
mod stored;
mod summarizing;

use earmark::{Input, Notice, NoticeKind};

const CTM: &str = "\
call 1 0.0 0.4 the 0.99
call 1 0.4 0.4 bridge 0.98
call 1 0.8 0.4 opens 0.97
call 1 1.2 0.4 in 0.99
call 1 1.6 0.4 march 0.46
";

fn call() -> Input {
    Input::bytes("call.ctm", CTM)
}

fn kinds(notices: &[Notice]) -> Vec<NoticeKind> {
    notices.iter().map(|notice| notice.kind).collect()
}
