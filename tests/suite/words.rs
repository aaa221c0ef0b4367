use crate::random::Random;
use judge_tables::{WordsError, parse_words, spell};

/// The words that are a number alone, then those that are not.
const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen \
    twenty thirty forty fifty sixty seventy eighty ninety";
const JOINERS: &str = "hundred thousand million billion trillion quadrillion quintillion and";

fn vocabulary() -> Vec<&'static str> {
    UNITS.split(' ').chain(JOINERS.split(' ')).collect()
}

#[test]
fn spelling_follows_the_samples() {
    for (number, phrase) in [
        (0, "zero"),
        (92, "ninety-two"),
        (1209, "one thousand two hundred and nine"),
        (45440, "forty-five thousand four hundred and forty"),
        (1_000_001, "one million and one"),
        (1_001_000, "one million one thousand"),
        (1_000_100, "one million one hundred"),
        (2_000_000_005_000, "two trillion five thousand"),
        (
            u64::MAX,
            "eighteen quintillion four hundred and forty-six quadrillion seven hundred and \
             forty-four trillion seventy-three billion seven hundred and nine million five \
             hundred and fifty-one thousand six hundred and fifteen",
        ),
    ] {
        assert_eq!(spell(number), phrase);
        assert_eq!(parse_words(phrase), Ok(number));
    }
}

#[test]
fn spelling_then_reading_gives_the_number_back() {
    let mut random = Random(3);
    let dense = (0..5000).map(|_| random.next() >> random.below(64));
    let powers = || (0..19).map(|power| 10u64.pow(power));
    let sparse = powers().flat_map(|a| powers().flat_map(move |b| [a + b, a + b - 1]));
    for number in (0..20_000).chain(dense).chain(sparse) {
        assert_eq!(parse_words(&spell(number)), Ok(number));
    }
}

#[test]
fn every_word_has_its_value() {
    assert_eq!(vocabulary().len(), 36);
    for (word, value) in UNITS.split(' ').zip((0..20).chain((20..100).step_by(10))) {
        assert_eq!(parse_words(word), Ok(value));
    }
    for (word, power) in JOINERS.split(' ').zip([2, 3, 6, 9, 12, 15, 18]) {
        let value = 10u64.pow(power) + 2;
        assert_eq!(parse_words(&format!("one {word} and two")), Ok(value));
    }
}

#[test]
fn a_word_one_edit_from_a_number_word_is_unknown() {
    let vocabulary = vocabulary();
    for word in &vocabulary {
        for at in 0..=word.len() {
            let (head, tail) = word.split_at(at);
            let shorter_tail = tail.get(1..).unwrap_or("");
            let edits = ('a'..='z')
                .flat_map(|c| [tail, shorter_tail].map(|tail| format!("{head}{c}{tail}")))
                .chain([format!("{head}{shorter_tail}")]);
            for miss in edits.filter(|edit| !vocabulary.contains(&edit.as_str())) {
                assert_eq!(parse_words(&miss), Err(WordsError::Unknown(miss)));
            }
        }
    }
}

#[test]
fn phrases_that_are_not_one_number_are_refused() {
    let phrases = "|and|thousand hundred|thousand million|million thousand|hundred hundred|\
        twenty twenty|ninety-twelve|twenty ten|forty and two|\
        five and|and five|four one|two-nine|five twenty|twenty zero|zero five|zero zero|\
        zero hundred|zero thousand|one hundred zero|one hundred and|one hundred and and two|\
        one hundred hundred|one hundred two hundred|thousand thousand|one thousand thousand|\
        one thousand two thousand|one thousand one million|one thousand million|\
        one million thousand|one thousand twelve hundred|twelve hundred thousand|\
        nineteen eighty-four|-five|five-|twenty--two";
    for phrase in phrases.split('|') {
        assert_eq!(parse_words(phrase), Err(WordsError::Malformed), "{phrase}");
    }
}

#[test]
fn a_phrase_may_start_with_a_scale_word() {
    for (phrase, number) in [
        ("hundred", 100),
        ("hundred and thirty", 130),
        ("hundred thousand", 100_000),
        ("a hundred thousand", 100_000),
        ("thousand two hundred and nine", 1209),
        ("Million, five", 1_000_005),
    ] {
        assert_eq!(parse_words(phrase), Ok(number), "{phrase}");
    }
}

#[test]
fn punctuation_out_of_place_is_named() {
    for (phrase, culprit) in [
        ("one hundred,", ","),
        ("twenty, one", ","),
        (",one", ","),
        ("a one", "a"),
        ("one thousand a hundred", "a"),
        ("an hundred", "an"),
    ] {
        assert_eq!(
            parse_words(phrase),
            Err(WordsError::Unknown(culprit.into()))
        );
    }
}

#[test]
fn one_past_u64_is_too_large() {
    let one_past = spell(u64::MAX).replace("fifteen", "sixteen");
    for phrase in [
        &one_past,
        "nineteen quintillion",
        "nine hundred quintillion",
    ] {
        assert_eq!(parse_words(phrase), Err(WordsError::TooLarge));
    }
}

#[test]
fn a_very_long_phrase_is_refused_and_its_word_is_cut_short() {
    let endless = |piece: &str| parse_words(&piece.repeat(100_000)).unwrap_err();
    assert_eq!(endless("one thousand "), WordsError::Malformed);
    assert_eq!(endless(","), WordsError::Unknown(",".into()));
    assert_eq!(endless("é"), WordsError::Unknown("é".repeat(51)));
    let message = format!("\"{}\"... is not a number word", "é".repeat(50));
    assert_eq!(endless("é").to_string(), message);
    // Reading stopped before the culprit.
    assert_eq!(
        parse_words(&("one ".repeat(1000) + "x")),
        Err(WordsError::Malformed)
    );
}

#[test]
fn the_longest_number_is_read_whatever_its_spacing() {
    let scales = ["quadrillion", "trillion", "billion", "million", "thousand"];
    let groups = scales.map(|scale| format!("seven hundred and seventy seven {scale} and "));
    let phrase = format!(
        "seventeen quintillion and {}seven hundred and seventy seven",
        groups.concat()
    );
    for joint in ["-".to_string(), " ".repeat(5000)] {
        assert_eq!(
            parse_words(&phrase.replace(' ', &joint)),
            Ok(17_777_777_777_777_777_777)
        );
    }
}

/// Words say `number` if they are its spelling, "and" aside, or count its last four digits
/// in hundreds. They may leave out a first "one".
fn says(phrase: &str, number: u64) -> bool {
    let bare = |phrase: &str| phrase.replace('-', " ").replace(" and ", " ");
    let parts = [
        (number - number % 10_000, ""),
        (number % 10_000 / 100, " hundred"),
        (number % 100, ""),
    ];
    let present = parts.iter().filter(|(part, _)| *part > 0);
    let in_hundreds: Vec<String> = present.map(|(part, unit)| spell(*part) + unit).collect();
    let readings = [bare(phrase), bare(&format!("one {phrase}"))];
    [spell(number), in_hundreds.join(" ")]
        .iter()
        .any(|way| readings.contains(&bare(way)))
}

#[test]
fn an_accepted_phrase_means_the_number_it_is_read_as() {
    let (mut random, vocabulary) = (Random(4), vocabulary());
    let (units, joiners) = vocabulary.split_at(28);
    let mut accepted = 0;
    for _ in 0..60_000 {
        let words: Vec<&str> = (0..=random.below(7))
            .map(|_| {
                let kind = random.pick(&[units, units, units, joiners, joiners, &["hundred"]]);
                random.pick(kind)
            })
            .collect();
        let phrase = words.join(" ");
        if let Ok(number) = parse_words(&phrase) {
            assert!(says(&phrase, number), "{phrase} read as {number}");
            accepted += 1;
        }
    }
    assert!(accepted > 5000, "only {accepted} phrases were checked");
}
