using System.Text;
using System.Text.RegularExpressions;
using Minics;

namespace System.Globalization;

public sealed class CompareInfo
{
    private const CompareOptions Folded = CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreSymbols;

    internal CompareInfo(string name) => Name = name;

    public string Name { get; }

    public static CompareInfo GetCompareInfo(string name) => new CultureInfo(name).CompareInfo;

    public static CompareInfo GetCompareInfo(int culture) => new CultureInfo(culture).CompareInfo;

    public int Compare(string string1, string string2) => string.Compare(string1, string2);

    public int Compare(string string1, string string2, CompareOptions options) =>
        string1 == null || string2 == null ? Compare(string1, string2) : Compare(string1.AsSpan(), string2.AsSpan(), options);

    public int Compare(ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = CompareOptions.None) =>
        Chars.Compare(Fold(string1.ToString(), options), Fold(string2.ToString(), options), Comparison(options));

    public int Compare(string string1, int offset1, string string2, int offset2) =>
        Compare(string1, offset1, string2, offset2, CompareOptions.None);

    public int Compare(string string1, int offset1, string string2, int offset2, CompareOptions options) =>
        Compare(string1?[offset1..], string2?[offset2..], options);

    public int Compare(string string1, int offset1, int length1, string string2, int offset2, int length2) =>
        Compare(string1, offset1, length1, string2, offset2, length2, CompareOptions.None);

    public int Compare(
        string string1, int offset1, int length1, string string2, int offset2, int length2, CompareOptions options) =>
        Compare(string1?.Substring(offset1, length1), string2?.Substring(offset2, length2), options);

    public int IndexOf(string source, char value) => IndexOf(source, value.ToString());

    public int IndexOf(string source, string value) => source.IndexOf(value, Search(CompareOptions.None));

    public int IndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        source.IndexOf(value, Search(options));

    public int IndexOf(string source, char value, CompareOptions options) => IndexOf(source, value.ToString(), options);

    public int IndexOf(string source, char value, int startIndex) => IndexOf(source, value.ToString(), startIndex);

    public int IndexOf(string source, string value, CompareOptions options) => source.IndexOf(value, Search(options));

    public int IndexOf(string source, string value, int startIndex) =>
        source.IndexOf(value, startIndex, Search(CompareOptions.None));

    public int IndexOf(string source, char value, int startIndex, CompareOptions options) =>
        IndexOf(source, value.ToString(), startIndex, options);

    public int IndexOf(string source, char value, int startIndex, int count) =>
        IndexOf(source, value.ToString(), startIndex, count);

    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        source.IndexOf(value, startIndex, Search(options));

    public int IndexOf(string source, string value, int startIndex, int count) =>
        source.IndexOf(value, startIndex, count, Search(CompareOptions.None));

    public int IndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        IndexOf(source, value.ToString(), startIndex, count, options);

    public int IndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        source.IndexOf(value, startIndex, count, Search(options));

    public bool IsPrefix(string source, string prefix) => source.StartsWith(prefix, Search(CompareOptions.None));

    public bool IsPrefix(ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options = CompareOptions.None) =>
        source.StartsWith(prefix, Search(options));

    public bool IsPrefix(string source, string prefix, CompareOptions options) => source.StartsWith(prefix, Search(options));

    public bool IsSuffix(string source, string suffix) => source.EndsWith(suffix, Search(CompareOptions.None));

    public bool IsSuffix(ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options = CompareOptions.None) =>
        source.EndsWith(suffix, Search(options));

    public bool IsSuffix(string source, string suffix, CompareOptions options) => source.EndsWith(suffix, Search(options));

    public int LastIndexOf(string source, char value) => LastIndexOf(source, value.ToString());

    public int LastIndexOf(string source, string value) => source.LastIndexOf(value, Search(CompareOptions.None));

    public int LastIndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        source.LastIndexOf(value, Search(options));

    public int LastIndexOf(string source, char value, CompareOptions options) => LastIndexOf(source, value.ToString(), options);

    public int LastIndexOf(string source, char value, int startIndex) => LastIndexOf(source, value.ToString(), startIndex);

    public int LastIndexOf(string source, string value, CompareOptions options) => source.LastIndexOf(value, Search(options));

    public int LastIndexOf(string source, string value, int startIndex) =>
        source.LastIndexOf(value, startIndex, Search(CompareOptions.None));

    public int LastIndexOf(string source, char value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), startIndex, options);

    public int LastIndexOf(string source, char value, int startIndex, int count) =>
        LastIndexOf(source, value.ToString(), startIndex, count);

    public int LastIndexOf(string source, string value, int startIndex, CompareOptions options) =>
        source.LastIndexOf(value, startIndex, Search(options));

    public int LastIndexOf(string source, string value, int startIndex, int count) =>
        source.LastIndexOf(value, startIndex, count, Search(CompareOptions.None));

    public int LastIndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), startIndex, count, options);

    public int LastIndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        source.LastIndexOf(value, startIndex, count, Search(options));

    public int GetHashCode(string source, CompareOptions options) => Fold(source, options).GetHashCode(Comparison(options));

    public override string ToString() => "CompareInfo - " + Name;

    private static StringComparison Comparison(CompareOptions options) => options switch
    {
        CompareOptions.Ordinal => StringComparison.Ordinal,
        CompareOptions.OrdinalIgnoreCase => StringComparison.OrdinalIgnoreCase,
        _ when (options & (CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth)) != 0 =>
            throw Errors.Unsupported("comparing with " + options),
        _ when (options & CompareOptions.IgnoreCase) != 0 => StringComparison.InvariantCultureIgnoreCase,
        _ => StringComparison.InvariantCulture
    };

    private static StringComparison Search(CompareOptions options) =>
        (options & Folded) == 0 ? Comparison(options) : throw Errors.Unsupported("searching with " + options);

    /// <summary>Text that compares, with no options but for case, as the original does with them.</summary>
    private static string Fold(string text, CompareOptions options)
    {
        if ((options & CompareOptions.IgnoreNonSpace) != 0)
            text = Without(
                text.Normalize(NormalizationForm.FormD), c => char.GetUnicodeCategory(c) == UnicodeCategory.NonSpacingMark);
        if ((options & CompareOptions.IgnoreSymbols) != 0)
            text = Without(text, c => char.IsWhiteSpace(c) || char.IsPunctuation(c) || char.IsSymbol(c));
        // A number goes by its length first.
        return (options & CompareOptions.NumericOrdering) == 0
            ? text
            : Regex.Replace(text, "0*([0-9]+)", number => number.Groups[1].Length.ToString("D10") + number.Groups[1].Value);
    }

    private static string Without(string text, Predicate<char> ignored) =>
        new string(Array.FindAll(text.ToCharArray(), c => !ignored(c)));
}
