use mazeways::number::{Numeral, read_decimal, read_integer, read_positive};
use num_bigint::BigUint;

fn refusal(text: &str) -> String {
    read_integer::<u64>(text).unwrap_err().to_string()
}

#[test]
fn a_whole_number_is_read_as_people_and_programs_write_it() {
    let primes =
        ["1e9+7", "1E9 + 7", "1e+9+7", "10^9+7", "10**9 + 7", "1000000007.0", "1.000000007e9"];
    let grouped =
        [",", ".", " ", "\u{202f}", "_", "'"].map(|it| ["1", "000", "000", "007"].join(it));
    for text in primes.into_iter().chain(grouped.iter().map(String::as_str)) {
        assert_eq!(read_integer(text), Ok(1_000_000_007_u64), "{text}");
    }
    let others =
        [("2^61-1", (1 << 61) - 1), (" −3 ", -3), ("6,0", 6), ("6,000", 6000), ("8.512", 8512)];
    for (text, number) in others {
        assert_eq!(read_integer::<i64>(text), Ok(number), "{text}");
    }
    assert_eq!(read_integer("1,8E+29"), Ok(BigUint::from(18 * 10_u128.pow(28))));
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let causes = [
        ("not a whole number", &["1,2", "1.5", "12,34", "1e-3", "0,125"][..]),
        ("only in threes", &["1 2", "1_2", "1,2,3", "1,00,000", "1,000 000", "1.2.3"]),
        (
            "in digits",
            &["", " ", "-", ".", "0x10", "1e", "e9", "3+4", "7 paths", "9^999999", "--1"],
        ),
        ("could mean 6 or 6000", &["6.000"]),
        ("too low", &["-3", "2^3-9"]),
        ("too large", &["2^64"]),
        ("more than 100,000 digits", &[&"9".repeat(100_001)]),
    ];
    for (cause, texts) in causes {
        texts.iter().for_each(|text| assert!(refusal(text).contains(cause), "{text}"));
    }
    assert!(read_positive("0").is_err());
}

#[test]
fn an_answer_has_every_reading_that_a_person_may_mean() {
    let cases: [(&str, &[f64]); 9] = [
        ("6", &[6.0]),
        ("6.000", &[6.0, 6000.0]),
        ("6,000", &[6000.0, 6.0]),
        ("6,0", &[6.0]),
        ("6 000", &[6000.0]),
        ("1,234.5", &[1234.5]),
        ("1.234,5", &[1234.5]),
        ("0.125", &[0.125]),
        ("1,2,3", &[]),
    ];
    for (text, numbers) in cases {
        assert_eq!(Vec::from_iter(Numeral::readings(text).iter().map(Numeral::roughly)), numbers);
    }
}

#[test]
fn a_decimal_takes_either_mark_unless_it_could_be_a_group() {
    assert_eq!(["0.3", "0,3", "1.500"].map(read_decimal), [Ok(0.3), Ok(0.3), Ok(1.5)]);
    assert!(read_decimal("1,500").unwrap_err().to_string().contains("1500 or 1.5"));
}

#[test]
fn what_a_program_prints_has_no_groups() {
    assert!(["1,000", "1_000", "1 000", "1.+5"].iter().all(|text| Numeral::read(text).is_none()));
}
