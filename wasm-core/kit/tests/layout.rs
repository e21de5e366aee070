//! A wide word, whose fields depend on a machine's parameters.
#![allow(clippy::unwrap_used)]

use tauscope_arith::Bits;
use tauscope_kit::Source;
use tauscope_kit::layout::{Codes, Layout};
use tauscope_kit::rom::{Rom, Row};

#[derive(Clone, Default)]
struct Slot {
    unit: usize,
    immediate: Bits,
}

struct Word {
    last: bool,
    slots: Vec<Slot>,
}

/// 1 + 42 bits for each slot.
fn layout(slots: usize) -> Layout<Word> {
    let units = Codes::new(2, &[("Nothing", 0), ("FirstAdder", 1), ("MULTIPLIER_0", 2)]);
    let slot = Layout::<Slot>::new("slot").coded("unit", &units, "what starts", |slot| slot.unit).number(
        "immediate",
        40,
        "its operand",
        |slot| slot.immediate,
    );
    Layout::<Word>::new("word").flag("last", "the routine ends", |word| word.last).repeat(
        &slot,
        slots,
        |word, index| &word.slots[index],
    )
}

fn word(slots: usize) -> Word {
    let slot = |index| Slot { unit: index % 3, immediate: Bits::ONE << 39 | Bits::from(index) };
    Word { last: true, slots: (0..slots).map(slot).collect() }
}

#[test]
fn the_constants_find_each_field_where_it_was_packed() {
    let layout = layout(6);
    let encoding = layout.encoding();
    let constant = |name| encoding.find(name).unwrap().value.parse::<usize>().unwrap();
    let packed = layout.pack(&word(6));
    assert_eq!(constant("WORD_BITS"), 253);
    assert!(packed.bit(constant("LAST_AT")));
    for (index, expected) in word(6).slots.iter().enumerate() {
        let slot = packed >> (constant("SLOT_AT") + index * constant("SLOT_BITS"));
        let unit = (slot >> constant("UNIT_AT")).truncate(constant("UNIT_BITS"));
        let immediate = (slot >> constant("IMMEDIATE_AT")).truncate(constant("IMMEDIATE_BITS"));
        assert_eq!(unit, expected.unit.into());
        assert_eq!(immediate, expected.immediate);
        assert_eq!(layout.unpack(&packed, &format!("slot[{index}].unit")), expected.unit);
    }
    assert_eq!(encoding.find("UNIT_FIRST_ADDER").unwrap().value, "2'd1");
    assert_eq!(encoding.find("UNIT_MULTIPLIER_0").unwrap().value, "2'd2");
}

#[test]
fn a_rom_may_be_wider_than_a_signal_and_explains_its_fields() {
    let rom = Rom { module: "wide", header: "A test.", address_bits: 4, layout: &layout(20) };
    let row = Row { address: 3, word: word(20), heading: None, comment: "τP".into() };
    let Source::Generated { text, .. } = rom.generate(&[row]) else { panic!("a ROM is generated") };
    assert!(text.contains("output reg  [840:0] word_o"));
    assert!(
        text.contains("41:40  slot[0].unit        what starts: 0 nothing, 1 first_adder, 2 multiplier_0")
    );
    assert!(text.contains("4'd03: word_o = {1'd1, 2'd1, 40'h8000000013, "));
    assert!(text.contains("2'd0, 40'h8000000000};  // tauP"));
}

#[test]
#[should_panic(expected = "does not fit the field unit")]
fn a_value_does_not_spill_into_the_next_field() {
    layout(1).pack(&Word { last: false, slots: vec![Slot { unit: 4, ..Slot::default() }] });
}

#[test]
#[should_panic(expected = "two fields of a design have one name")]
fn a_name_has_one_value() {
    layout(1).number("unit", 3, "", |_| 0).encoding();
}
