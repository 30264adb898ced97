//! Letters and digits as keyboards type them.

use icu_properties::CodePointSetData;
use icu_properties::props::{Dash, DefaultIgnorableCodePoint};

/// Whether a character shows as nothing at all.
pub fn is_invisible(typed: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(typed)
}

pub fn is_dash(typed: char) -> bool {
    CodePointSetData::new::<Dash>().contains(typed)
}

/// The ASCII form of a full-width character, or of an Arabic, Urdu, Devanagari or Bengali digit.
pub fn to_ascii(typed: char) -> char {
    let code = u32::from(typed);
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((code - 0xfee0) as u8),
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (code % 16) as u8),
        '\u{966}'..='\u{96f}' | '\u{9e6}'..='\u{9ef}' => char::from(b'0' + (code % 16 - 6) as u8),
        _ => typed,
    }
}

/// The digits of a sign-in code, without whatever was typed or pasted around them.
pub fn digits(typed: &str) -> String {
    typed.chars().map(to_ascii).filter(char::is_ascii_digit).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_is_the_same_from_any_keyboard() {
        for typed in ["090 159", "٠٩٠١٥٩", "۰۹۰۱۵۹", "०९०१५९", "০৯০১৫৯", "０９０１５９"]
        {
            assert_eq!(super::digits(typed), "090159");
        }
        assert_eq!("٧K٣M-۹QXA".parse::<crate::Code>().unwrap().grouped(), "7K3M-9QXA");
    }
}
