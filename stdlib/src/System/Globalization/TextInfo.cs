using Minics;

namespace System.Globalization;

public sealed class TextInfo : ICloneable
{
    internal TextInfo(string cultureName, bool isReadOnly)
    {
        CultureName = cultureName;
        CaseRules = Cases.Of(cultureName);
        IsReadOnly = isReadOnly;
    }

    public string CultureName { get; }

    public bool IsReadOnly { get; private set; }

    public int LCID => CultureInfo.IdentifierOf(CultureName);

    public bool IsRightToLeft => Cultures.Flag(CultureName, "right-to-left");

    public int ANSICodePage => CodePage(0);

    public int OEMCodePage => CodePage(1);

    public int MacCodePage => CodePage(2);

    public int EBCDICCodePage => CodePage(3);

    public string ListSeparator
    {
        get => field ??= Cultures.Fact(CultureName, "list");
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            field = IsReadOnly ? throw Cultures.ReadOnly() : value;
        }
    }

    internal CaseRules CaseRules { get; }

    public static TextInfo ReadOnly(TextInfo textInfo)
    {
        ArgumentNullException.ThrowIfNull(textInfo, nameof(textInfo));
        TextInfo result = textInfo.IsReadOnly ? textInfo : (TextInfo)textInfo.Clone();
        result.IsReadOnly = true;
        return result;
    }

    public object Clone()
    {
        var copy = (TextInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }

    public char ToUpper(char c) => (char)Cases.Upper(c, CaseRules);

    public char ToLower(char c) => (char)Cases.Lower(c, CaseRules);

    public string ToUpper(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return Cases.Changed(str, true, CaseRules);
    }

    public string ToLower(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return Cases.Changed(str, false, CaseRules);
    }

    public string ToTitleCase(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return TitleCase.Of(str, CaseRules, isDutch: CultureName.StartsWith("nl-", StringComparison.Ordinal));
    }

    public override bool Equals(object obj) => obj is TextInfo other && CultureName == other.CultureName;

    public override int GetHashCode() => CultureName.GetHashCode();

    public override string ToString() => "TextInfo - " + CultureName;

    private int CodePage(int kind) => Cultures.ReadNumber(Cultures.List(CultureName, "code-pages")[kind]);
}
