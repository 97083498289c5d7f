using System;
using System.Text;

namespace Minics.Dates;

/// <summary>
/// Words that are found by their longest match, in any case. A word keeps the first meaning that it is given.
/// </summary>
internal sealed class WordSet
{
    private const int Buckets = 64;

    private readonly Word[] _buckets = new Word[Buckets];

    /// <summary>Whether any word starts with a digit, other than a number that may have the unit of a month.</summary>
    public bool HasNumerals { get; private set; }

    public void Add(string text, WordKind kind, int value = 0)
    {
        text = text.Trim();
        if (text.Length == 0)
            return;
        HasNumerals |= char.IsAsciiDigit(text[0]) && text.AsSpan().TrimStart("0123456789") is not ("" or "月" or "월");
        ref Word first = ref _buckets[Bucket(text[0])];
        var word = new Word(text, kind, value);
        if (first == null || first.Text.Length < text.Length)
        {
            word.Next = first;
            first = word;
            return;
        }
        Word before = first;
        while (before.Next?.Text.Length >= text.Length)
            before = before.Next;
        word.Next = before.Next;
        before.Next = word;
    }

    /// <summary>Null if no word is next. One that starts with a letter must not run on into another letter.</summary>
    public Word Read(ref Cursor text)
    {
        bool isLetter = char.IsLetter(text.Next);
        for (Word word = _buckets[Bucket(text.Next)]; word != null; word = word.Next)
        {
            int length = Match(text.Rest, word.Text);
            if (length > 0 && !(isLetter && RunsOn(word, text.Peek(length))))
            {
                text.At += length;
                return word;
            }
        }
        return null;
    }

    /// <summary>
    /// The length of the name at the start of the text, or 0. Case is ignored, and white space in the name matches any
    /// white space.
    /// </summary>
    public static int Match(ReadOnlySpan<char> text, string name)
    {
        int at = 0;
        for (int i = 0; i < name.Length; i++)
        {
            if (at == text.Length)
                return 0;
            char c = text[at++];
            if (char.IsWhiteSpace(c) && char.IsWhiteSpace(name[i]))
            {
                while (at < text.Length && char.IsWhiteSpace(text[at]) && i + 1 < name.Length
                    && !char.IsWhiteSpace(name[i + 1]))
                    at++;
            }
            else if (c != name[i] && Fold(c) != Fold(name[i])
                && !(char.IsLowSurrogate(c) && EndsSamePair(text[..at], name, i)))
                return 0;
        }
        return at;
    }

    /// <summary>
    /// Upper case first, so that both of Greek's small sigmas and both of Turkish's small i's meet a capital.
    /// </summary>
    private static char Fold(char c) => c switch
    {
        >= 'A' and <= 'Z' => (char)(c | 0x20),
        < '\u0080' => c,
        'İ' or 'ı' => 'i',
        _ => char.ToLowerInvariant(char.ToUpperInvariant(c))
    };

    /// <summary>
    /// Whether the text ends in the surrogate pair that ends at an index of the name, in either case.
    /// </summary>
    private static bool EndsSamePair(ReadOnlySpan<char> text, string name, int index) =>
        text is [.., var high, var low] && Rune.TryCreate(high, low, out Rune ours)
            && index > 0 && Rune.TryCreate(name[index - 1], name[index], out Rune theirs)
            && Rune.ToLowerInvariant(ours) == Rune.ToLowerInvariant(theirs);

    private static bool RunsOn(Word word, char next) =>
        char.IsLetter(next) && !(word.Kind == WordKind.Era && next == DateNames.FirstJapaneseYear);

    private static int Bucket(char c) => Fold(c) % Buckets;
}
