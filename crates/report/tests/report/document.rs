use earmark_report::{Axis, Cell, Chart, Document, Mark, Quantity, Table, Terminal};

fn chart() -> Chart {
    Chart::new(
        "<b>Errors</b>",
        Axis::new("Length", Quantity::Number),
        Axis::new("WER", Quantity::Percent),
    )
    .series("a & b", Mark::Line, [(1.0, 0.1), (2.0, f64::NAN), (3.0, 0.3)])
    .label("α = 3", (3.0, 0.3))
}

fn document() -> Document {
    let mut table = Table::new(["Speaker", "Words", "WER"]);
    table.row([Cell::from("=cmd|x, \"y\""), 12_345.into(), Cell::percent(0.12345, 1).strong(true)]);
    table.row([Cell::from("会议\x1b[2J<i>"), 0.into(), Cell::percent(None, 1)]);
    let mut document = Document::new("A *title*");
    document.paragraph("A paragraph that is long enough to wrap at forty columns.");
    document.heading("By speaker").table(table).chart(chart()).list(["one", "# two"]);
    document
}

#[test]
fn text() {
    insta::assert_snapshot!(document().text(Terminal { width: 40, color: false }));
}

#[test]
fn markdown() {
    insta::assert_snapshot!(document().image("Figure", "a b/c.svg".as_ref()).markdown());
}

#[test]
fn csv_of_one_table_is_that_table() {
    let expected = "Speaker,Words,WER\n\"'=cmd|x, \"\"y\"\"\",12345,0.12345\n会议\\x1b[2J<i>,0,\n";
    assert_eq!(document().csv(), expected);
}

#[test]
fn csv_of_several_tables_names_each() {
    let mut document = Document::new("A");
    document.table(Table::new(["x", "y"])).heading("B").table(Table::new(["z"]));
    assert_eq!(document.csv(), "A\nx,y\n\nB\nz\n");
}

#[test]
fn html_keeps_text_as_text() {
    let html = document().html();
    assert!(html.contains("<strong>12.3%</strong>") && html.contains("<svg"));
    assert!(!html.contains("<i>") && !html.contains("<b>") && !html.contains('\x1b'));
}

#[test]
fn svg() {
    insta::assert_snapshot!(chart().svg());
}
