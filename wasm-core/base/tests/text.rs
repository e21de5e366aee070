//! Files as editors save them.
#![allow(clippy::unwrap_used)]

use tauscope_base::text::decode_text;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_byte_order_mark_decides_the_encoding() {
    let marked = "\u{feff}a·b\r\nc\r";
    let unmarked = marked.trim_start_matches('\u{feff}');
    let little = utf16(marked, u16::to_le_bytes);
    let big = utf16(marked, u16::to_be_bytes);
    for bytes in [marked.as_bytes(), unmarked.as_bytes(), &little, &big] {
        assert_eq!(decode_text("file", bytes).unwrap(), "a·b\nc\n");
    }
}

#[test]
fn what_is_no_text_is_refused() {
    let little = utf16("a = b", u16::to_le_bytes);
    let big = utf16("a = b", u16::to_be_bytes);
    for bytes in [&[0x80, 0x81][..], &little, &big] {
        assert!(decode_text("file", bytes).unwrap_err().cause.contains("not Unicode"));
    }
    assert!(decode_text("file", &vec![b' '; 9 << 20]).unwrap_err().cause.contains("8 MB"));
}
