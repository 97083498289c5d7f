using System.Text.RegularExpressions;
using static System.Text.RegularExpressions.RegexParseError;

namespace Minics.Regexes;

internal static class ParseErrors
{
    /// <summary>The subject is the name or the character at fault, for the errors that show one.</summary>
    public static string Describe(RegexParseError error, object subject) => error switch
    {
        AlternationHasTooManyConditions => "Too many | in (?()|).",
        AlternationHasMalformedCondition => "Illegal conditional (?(...)) expression.",
        InvalidUnicodePropertyEscape => @"Incomplete \p{X} character escape.",
        MalformedUnicodePropertyEscape => @"Malformed \p{X} character escape.",
        UnrecognizedEscape => $@"Unrecognized escape sequence \{subject}.",
        UnrecognizedControlCharacter => "Unrecognized control character.",
        MissingControlCharacter => "Missing control character.",
        InsufficientOrInvalidHexDigits => "Insufficient or invalid hexadecimal digits.",
        QuantifierOrCaptureGroupOutOfRange =>
            "Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.",
        UndefinedNamedReference => $"Reference to undefined group name '{subject}'.",
        UndefinedNumberedReference => $"Reference to undefined group number {subject}.",
        MalformedNamedReference => @"Malformed \k<...> named back reference.",
        UnescapedEndingBackslash => @"Illegal \ at end of pattern.",
        UnterminatedComment => "Unterminated (?#...) comment.",
        InvalidGroupingConstruct => "Unrecognized grouping construct.",
        AlternationHasNamedCapture => "Alternation conditions do not capture and cannot be named.",
        AlternationHasComment => "Alternation conditions cannot be comments.",
        AlternationHasMalformedReference =>
            $"Conditional alternation is missing a closing parenthesis after the group number {subject}.",
        AlternationHasUndefinedReference => $"Conditional alternation refers to an undefined group number {subject}.",
        CaptureGroupNameInvalid => "Invalid group name: Group names must begin with a word character.",
        CaptureGroupOfZero => "Capture number cannot be zero.",
        UnterminatedBracket => "Unterminated [] set.",
        ExclusionGroupNotLast => "A subtraction must be the last element in a character class.",
        ReversedCharacterRange => "[x-y] range in reverse order.",
        ShorthandClassInCharacterRange => $@"Cannot include class \{subject} in character range.",
        InsufficientClosingParentheses => "Not enough )'s.",
        ReversedQuantifierRange => "Illegal {x,y} with x > y.",
        NestedQuantifiersNotParenthesized => $"Nested quantifier '{subject}'.",
        QuantifierAfterNothing => $"Quantifier '{subject}' following nothing.",
        InsufficientOpeningParentheses => "Too many )'s.",
        _ => $"Unknown property '{subject}'.",
    };
}
