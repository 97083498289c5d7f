// Strings: searching, comparing, cutting and changing them.
using System.Globalization;
using static Bench;

string[] words = Sample.Words(200);
string[] lines = Sample.Lines(100);
string text = Sample.Text(300);
string twin = new(text);
string upper = text.ToUpperInvariant();
string[] accented = [.. lines.Select(line => line.Replace('e', 'é').Replace('o', 'ö'))];
(string, string)[] neighbours = [.. words.Zip(words.Skip(1))];
(string, string)[] twins = [.. lines.Select(line => (line, new string(line)))];
(string, string)[] shouted = [.. lines.Select(line => (line, line.ToUpperInvariant()))];
string[] padded = [.. words.Select(word => $"  {word} \t")];
string[] cyrillic = [.. lines.Select(line => string.Concat(line.Select(c => char.IsAsciiLetterLower(c) ? (char)(c - 'a' + 'а') : c)))];
(string, string)[] shoutedCyrillic = [.. cyrillic.Select(line => (line, line.ToUpperInvariant()))];
string[] lists = [.. lines.Select(line => line.Replace(" ", ", "))];
string[] numbered = [.. words.Select((word, index) => word + index)];
var numericOrder = StringComparer.Create(CultureInfo.InvariantCulture, CompareOptions.NumericOrdering);
char[] marks = ['!', '?', ';', '#', '@'];

Each(words, "IndexOf a character, word", word => word.IndexOf('e'));
Each(lines, "IndexOf a character, line", line => line.IndexOf('L'));
Time("IndexOf a character, text", () => text.IndexOf('#'));
Each(lines, "LastIndexOf a character, line", line => line.LastIndexOf('L'));
Time("LastIndexOf a character, text", () => text.LastIndexOf('#'));
Each(lines, "IndexOfAny, line", line => line.IndexOfAny(marks));
Time("IndexOfAny, text", () => text.IndexOfAny(marks));
Each(lines, "Contains a string, line", line => Flag(line.Contains("morning")));
Time("Contains a string, text", () => Flag(text.Contains("mornings")));
Time("LastIndexOf a string, text", () => text.LastIndexOf("mornings", StringComparison.Ordinal));
Each(lines, "IndexOf by culture, line", line => line.IndexOf("morning"));
Each(cyrillic, "IndexOf by culture, Cyrillic line", line => line.IndexOf("мор"));
Each(lines, "Contains ignoring case, line", line => Flag(line.Contains("LONDON", StringComparison.OrdinalIgnoreCase)));
Time("Contains ignoring case, text", () => Flag(text.Contains("LONDONER", StringComparison.OrdinalIgnoreCase)));
Each(lines, "Contains among vowels", line =>
{
    long total = 0;
    foreach (char c in line)
        total += Flag("aeiou".Contains(c));
    return total;
});
Each(lines, "StartsWith and EndsWith, ordinal", line =>
    Flag(line.StartsWith("the ", StringComparison.Ordinal)) + Flag(line.EndsWith("ing", StringComparison.Ordinal)));
Each(lines, "StartsWith by culture", line => Flag(line.StartsWith("the ")));
Each(lists, "EndsWith by culture, matching", line => Flag(line.EndsWith(line[^3..])));

Each(neighbours, "equality, words", pair => Flag(pair.Item1 == pair.Item2));
Each(twins, "equality, equal lines", pair => Flag(pair.Item1 == pair.Item2));
Time("equality, text", () => Flag(text == twin));
Each(neighbours, "CompareOrdinal, words", pair => Math.Sign(string.CompareOrdinal(pair.Item1, pair.Item2)));
Time("CompareOrdinal, text", () => string.CompareOrdinal(text, twin));
Each(neighbours, "CompareTo by culture, words", pair => pair.Item1.CompareTo(pair.Item2));
Each(accented, "CompareTo by culture, accented lines", line => line.CompareTo(accented[7]));
Each(cyrillic, "CompareTo by culture, Cyrillic lines", line => line.CompareTo(cyrillic[7]));
Time("CompareTo by culture, text", () => text.CompareTo(twin));
Each(numbered, "Compare in numeric order", name => numericOrder.Compare(name, numbered[3]));
Each(shouted, "equality ignoring case, lines", pair => Flag(pair.Item1.Equals(pair.Item2, StringComparison.OrdinalIgnoreCase)));
Time("equality ignoring case, text", () => Flag(text.Equals(upper, StringComparison.OrdinalIgnoreCase)));
Each(shoutedCyrillic, "equality ignoring case, Cyrillic lines", pair =>
    Flag(pair.Item1.Equals(pair.Item2, StringComparison.OrdinalIgnoreCase)));
Each(neighbours, "Compare ignoring case, words", pair =>
    Math.Sign(string.Compare(pair.Item1, pair.Item2, StringComparison.OrdinalIgnoreCase)));
Each(lines, "GetHashCode, line", line => Flag(line.GetHashCode() != line.Length));

Each(words, "ToUpper, word", word => word.ToUpper().Length);
Each(lines, "ToLowerInvariant, line", line => line.ToLowerInvariant().Length);
Time("ToUpperInvariant, text", () => text.ToUpperInvariant().Length);
Each(accented, "ToUpper, accented line", line => line.ToUpper()[3]);
Each(lines, "ToTitleCase", line => CultureInfo.InvariantCulture.TextInfo.ToTitleCase(line)[0]);
Each(lines, "char.IsLetter and ToUpper", line =>
{
    long total = 0;
    foreach (char c in line)
        total += char.IsLetter(c) ? char.ToUpper(c) : char.IsWhiteSpace(c) ? 1 : 0;
    return total;
});
Each(cyrillic, "char.IsLetter and IsPunctuation, Cyrillic", line =>
{
    long total = 0;
    for (int i = 0; i < line.Length; i++)
        total += char.IsLetter(line, i) ? 1 : char.IsPunctuation(line[i]) ? 2 : 0;
    return total;
});

Each(lines, "Split at a character, line", line => line.Split(' ').Length);
Time("Split into lines, text", () => text.Split('\n').Length);
Each(lines, "Split at several characters, trimmed", line =>
    line.Split([' ', ',', ';'], StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries).Length);
Time("Split at a string, text", () => text.Split(" government ").Length);
Each(lists, "Split at a string, line", line => line.Split(", ").Length);
Time("Split at two strings, text", () => text.Split(["\r\n", "\n"], StringSplitOptions.None).Length);
Each(lines, "Substring", line => line.Substring(3, 9).Length);
Each(padded, "Trim", word => word.Trim().Length);
Each(lines, "TrimEnd of several characters", line => line.TrimEnd('e', 's', 't', 'd').Length);
Each(words, "PadLeft", word => word.PadLeft(16).Length);
Each(lines, "Replace a character, line", line => line.Replace(' ', '_').Length);
Time("Replace a character, text", () => text.Replace(' ', '_').Length);
Each(lines, "Replace a string, line", line => line.Replace("the", "a").Length);
Time("Replace a string, text", () => text.Replace("London", "Paris").Length);
Each(lines, "Replace ignoring case, line", line => line.Replace("THE", "a", StringComparison.OrdinalIgnoreCase).Length);
Time("ReplaceLineEndings", () => text.ReplaceLineEndings("\r\n").Length);
Each(lines, "Insert and Remove", line => line.Insert(4, "new").Remove(1, 2).Length);
Each(neighbours, "concatenation", pair => (pair.Item1 + " " + pair.Item2).Length);
Time("Join", () => string.Join(", ", words).Length);
Time("StringBuilder of words", () =>
{
    var builder = new System.Text.StringBuilder();
    foreach (string word in words)
        builder.Append(word).Append(' ');
    return builder.ToString().Length;
});
Each(lines, "StringBuilder.Replace, line", line => new System.Text.StringBuilder(line).Replace("the", "a").Length);
Each(lines, "ToCharArray, Reverse and new string", line =>
{
    char[] letters = line.ToCharArray();
    Array.Reverse(letters);
    return new string(letters)[0];
});
Each(words, "new string of a repeated character", word => new string('-', 4 * word.Length).Length);
Each(padded, "IsNullOrWhiteSpace", word => Flag(string.IsNullOrWhiteSpace(word)));
Each(accented, "Normalize", line => line.Normalize(System.Text.NormalizationForm.FormD).Length);
Each(accented, "EnumerateRunes", line =>
{
    long total = 0;
    foreach (var rune in line.EnumerateRunes())
        total += rune.Value;
    return total;
});
Each(accented, "StringInfo.LengthInTextElements", line => new StringInfo(line).LengthInTextElements);

Run(args);
