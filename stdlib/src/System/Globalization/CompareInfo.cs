using Minics;

namespace System.Globalization;

public sealed class CompareInfo
{
    internal CompareInfo() { }

    public int Compare(string string1, string string2) => string.Compare(string1, string2);

    public int Compare(string string1, string string2, CompareOptions options) =>
        string.Compare(Fold(string1, options), Fold(string2, options), Comparison(options));

    public int IndexOf(string source, string value) => source.IndexOf(value);

    public int IndexOf(string source, string value, CompareOptions options) =>
        (options & (CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreSymbols)) == 0
            ? source.IndexOf(value, Comparison(options))
            : throw Errors.Unsupported("searching with " + options);

    private static StringComparison Comparison(CompareOptions options) =>
        options == CompareOptions.Ordinal
            ? StringComparison.Ordinal
            : options == CompareOptions.OrdinalIgnoreCase
            ? StringComparison.OrdinalIgnoreCase
            : (options & CompareOptions.IgnoreCase) != 0
            ? StringComparison.InvariantCultureIgnoreCase
            : StringComparison.InvariantCulture;

    private static string Fold(string text, CompareOptions options)
    {
        if ((options & (CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth)) != 0)
            throw Errors.Unsupported("comparing with " + options);
        return text != null && (options & CompareOptions.IgnoreSymbols) != 0
            ? Without(text, c => char.IsWhiteSpace(c) || char.IsPunctuation(c) || char.IsSymbol(c))
            : text;
    }

    private static string Without(string text, Predicate<char> ignored) =>
        new string(Array.FindAll(text.ToCharArray(), c => !ignored(c)));
}
