//! The table reader, on files as people save them.

use earmark_formats::table::{Columns, Table};

fn has_text(columns: &Columns) -> bool {
    columns.find(&["text"]).is_some()
}

/// Each row as `line id text`, with `~` for a missing cell, or else the error.
fn rows(table: &Table) -> Vec<String> {
    let wanted = [["id"], ["text"]].map(|names| table.columns().find(&names));
    let rows = table.rows(wanted).map(|row| match row {
        Ok(row) => {
            format!("{} {}", row.line, row.cells.map(|it| it.unwrap_or("~".into())).join(" "))
        }
        Err(error) => error.to_string(),
    });
    rows.collect()
}

fn read(text: &str) -> Vec<String> {
    rows(&Table::find(text, has_text).unwrap())
}

#[test]
fn every_layout_gives_the_same_cells() {
    for text in [
        "id,text\n1,\"a, b\"\n2,\n",
        "ID;Text\n1;a, b\n2;",
        "text\tid\t\na, b\t1\t\n\t2\t\n\n",
        "\"id\", \"text\"\n\"1\", \"a, b\" \n\"2\", \"\"\n",
        "id|text\n1|a, b||\n2|\n---|---\n|\nid|text\n",
        "\n{\"id\": 1, \"text\": \"a,\\u0020b\", \"x\": [{}]}\n{\"Text\": null, \"id\": \"2\"}\n",
        "# run 4\n{\"id\": 1, \"text\": \"a, b\", \"wer\": -Infinity}\n{\"id\": 2, \"text\": NaN}",
        "[\n{\"id\": {\"path\": \"1\"}, \"text\": \"a, b\"},\n{\"id\": 2,\n\"text\": \"\"}]",
    ] {
        assert_eq!(read(text), ["2 1 a, b", "3 2 "], "{text}");
    }
}

#[test]
fn lines_above_the_header_are_its_title() {
    let table = Table::find("sep=;\nRun 4, final;\n\nid;text\n1;a\n", has_text).unwrap();
    assert_eq!((table.title(), rows(&table)), ("sep=;\nRun 4, final;", vec!["5 1 a".to_owned()]));
}

#[test]
fn prose_is_no_table() {
    for text in ["I sent a\ntext\nto her", "well, text\nme later\nif you can\n", "[music] text", ""]
    {
        assert!(Table::find(text, has_text).is_none(), "{text}");
    }
}

#[test]
fn quoted_cells_may_span_lines() {
    assert_eq!(read("id,text\n1,\"a\n\"\"b\"\", c\"\n2,d"), ["2 1 a\n\"b\", c", "4 2 d"]);
    assert_eq!(read("text\na, b\n\"\"\n\"c\nd\"\n"), ["2 ~ a, b", "3 ~ ", "4 ~ c\nd"]);
}

#[test]
fn stray_quotation_marks_join_no_rows() {
    let rows = read("id\ttext\n1\t\"Go on\n2\tthen\"\n3\t\"No,\" he said\n");
    assert_eq!(rows, ["2 1 \"Go on", "3 2 then\"", "4 3 \"No,\" he said"]);
}

#[test]
fn surplus_cells_are_an_error_unless_a_column_takes_them() {
    let table = Table::find("text,id\na, b,1\nc\n", has_text).unwrap();
    let error = "line 2: expected 2 cells, found 3; a cell that holds ',' needs quotes";
    assert_eq!(rows(&table), [error]);
    assert_eq!(rows(&table.with_free_text(0)), ["2 1 a, b", "3 ~ c"]);
}

#[test]
fn broken_json_names_its_line() {
    let rows = read("{\"text\": \"a\"}\n\n{\"text\": \"b\n{\"text\": \"c\"}");
    assert_eq!(rows, ["1 ~ a", "line 3: broken JSON: EOF while parsing a string"]);
    let rows = read("{\"text\": \"a\n{\"text\": \"b\"}");
    assert_eq!(rows, ["line 1: broken JSON: EOF while parsing a string"]);
    let rows = read("{\"text\": [\"a\"]}");
    assert_eq!(rows, ["line 1: invalid type: sequence, expected text or a number"]);
}

#[test]
fn the_parts_of_a_table_have_its_rows() {
    for (header, row, parts) in [
        ("id,text\n", "1,\"é, b\"\n", 4),
        ("", "{\"text\": \"é\"}\n", 4),
        ("id,text\n", "1,\"a\nb\"\n", 1),
    ] {
        let text = header.to_owned() + &row.repeat(9);
        let table = Table::find(&text, has_text).unwrap();
        assert_eq!(table.split(4).len(), parts);
        assert_eq!(table.split(4).iter().flat_map(rows).collect::<Vec<_>>(), rows(&table));
    }
}
