using Minics;

namespace System.Globalization;

/// <summary>The cultures of CultureTable. They differ in how they write numbers and dates, and in nothing else.</summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;
    private static CultureInfo s_current;

    /// <summary>The three lines of the culture's row.</summary>
    private readonly string[] _row;
    private readonly string[] _names;
    private NumberFormatInfo _numbers;
    private DateTimeFormatInfo _dates;

    public CultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        _row = (name.Length == 0 ? CultureTable.Invariant : Find(name)).Split('\n');
        _names = _row[0].Split('|');
    }

    public CultureInfo(string name, bool useUserOverride) : this(name) { }

    public CultureInfo(int culture) : this(culture == InvariantCulture.LCID ? "" : NameOf(culture)) { }

    public static CultureInfo InvariantCulture => s_invariant ??= GetCultureInfo("");
    public static CultureInfo InstalledUICulture => InvariantCulture;
    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => s_current ?? InvariantCulture;
        set => s_current = value ?? throw new ArgumentNullException(nameof(value));
    }

    public static CultureInfo CurrentUICulture
    {
        get => DefaultThreadCurrentUICulture ?? InvariantCulture;
        set => DefaultThreadCurrentUICulture = value;
    }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => s_current;
        set => s_current = value;
    }

    public virtual string Name => _names[0];
    public virtual string EnglishName => _names[1];
    public virtual string DisplayName => EnglishName;
    public virtual string NativeName => _names[2];
    public virtual string TwoLetterISOLanguageName => _names[3];
    public virtual string ThreeLetterISOLanguageName => _names[4];
    public virtual int LCID => int.Parse(_names[5]);
    public virtual bool IsNeutralCulture => Name.Length == 2;
    public virtual CultureInfo Parent => Name.Length > 2 ? GetCultureInfo(Name[..2]) : InvariantCulture;
    public virtual TextInfo TextInfo => new TextInfo(Name, _names[7]);
    public virtual CompareInfo CompareInfo => new CompareInfo(Name);
    public virtual Calendar Calendar => new GregorianCalendar();
    public bool IsReadOnly { get; private set; }

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numbers ??= new NumberFormatInfo(Name.Length == 0 ? null : _row[1]) { IsReadOnly = IsReadOnly };
        set => _numbers = value;
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => _dates ??= new DateTimeFormatInfo(_row[2]);
        set => _dates = value;
    }

    internal static string CurrentSymbols => s_current == null ? null : s_current.NumberFormat.Symbols;

    public static CultureInfo CreateSpecificCulture(string name) => new CultureInfo(new CultureInfo(name)._names[6]);

    public static CultureInfo GetCultureInfo(string name) => new CultureInfo(name) { IsReadOnly = true };

    public static CultureInfo GetCultureInfo(int culture) => new CultureInfo(culture) { IsReadOnly = true };

    public static CultureInfo GetCultureInfo(string name, bool predefinedOnly) => GetCultureInfo(name);

    public static CultureInfo GetCultureInfoByIetfLanguageTag(string name) => GetCultureInfo(name);

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : NumberFormat.GetFormat(formatType);

    public virtual object Clone() =>
        new CultureInfo(Name) { _numbers = (NumberFormatInfo)_numbers?.Clone(), _dates = (DateTimeFormatInfo)_dates?.Clone() };

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;

    private static string Find(string name) => CultureTable.Find(name.ToLowerInvariant()) ?? throw Unknown(nameof(name), name);

    private static Exception Unknown(string parameter, string culture) =>
        new CultureNotFoundException(parameter, Errors.Refusal("the culture '" + culture + "'"));

    private static string NameOf(int culture) =>
        Array.Find(CultureTable.Names.Split(' '), name => new CultureInfo(name).LCID == culture)
        ?? throw Unknown(nameof(culture), culture.ToString());
}
