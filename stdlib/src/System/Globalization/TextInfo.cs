namespace System.Globalization;

public sealed class TextInfo
{
    internal TextInfo(string cultureName, string listSeparator) => (CultureName, ListSeparator) = (cultureName, listSeparator);

    public string CultureName { get; }
    public string ListSeparator { get; }

    public override string ToString() => "TextInfo - " + CultureName;

    public char ToUpper(char c) => char.ToUpperInvariant(c);

    public char ToLower(char c) => char.ToLowerInvariant(c);

    public string ToUpper(string str) => str.ToUpperInvariant();

    public string ToLower(string str) => str.ToLowerInvariant();

    /// <summary>Words that have no small letters are taken for acronyms, and are left alone.</summary>
    public string ToTitleCase(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        char[] text = str.ToCharArray();
        for (int start = 0, end; start < text.Length; start = end)
        {
            end = start + 1;
            if (!char.IsLetter(text[start]))
                continue;
            bool hasLower = char.IsLower(text[start]);
            for (; end < text.Length && (char.IsLetterOrDigit(text[end]) || text[end] == '\''); end++)
                hasLower |= char.IsLower(text[end]);
            text[start] = ToUpper(text[start]);
            for (int i = start + 1; hasLower && i < end; i++)
                text[i] = ToLower(text[i]);
        }
        return new string(text);
    }
}
