using Minics;

namespace System.Globalization;

/// <summary>The invariant culture, and American and British English.</summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;
    private static CultureInfo s_current;
    private readonly string _name;
    private NumberFormatInfo _numbers = new NumberFormatInfo();
    private DateTimeFormatInfo _dates;

    public CultureInfo(string name, bool useUserOverride) : this(name) { }

    public CultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        _name = name.Length == 5 ? name.Substring(0, 3).ToLowerInvariant() + name.Substring(3).ToUpperInvariant() : name;
        if (name.Length == 0)
            return;
        if (_name != "en-US" && _name != "en-GB" && _name != "en")
            throw new CultureNotFoundException(
                nameof(name),
                Errors.Unsupported("the culture '" + name + "', only the invariant culture, en-US and en-GB").Message);
        _numbers = new NumberFormatInfo
        {
            NumberDecimalDigits = 3,
            PercentDecimalDigits = 3,
            CurrencySymbol = _name == "en-US" ? "$" : _name == "en-GB" ? "\u00A3" : "\u00A4",
            CurrencyNegativePattern = 1,
            PercentPositivePattern = 1,
            PercentNegativePattern = 1,
            PositiveInfinitySymbol = "\u221E",
            NegativeInfinitySymbol = "-\u221E"
        };
    }

    public static CultureInfo InvariantCulture => s_invariant ?? (s_invariant = GetCultureInfo(""));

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

    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public virtual string Name => _name;

    public virtual TextInfo TextInfo => new TextInfo();

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numbers;
        set => _numbers = value;
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => _dates ?? (_dates = new DateTimeFormatInfo(_name));
        set => _dates = value;
    }

    public virtual Calendar Calendar => new GregorianCalendar();

    internal static string CurrentSymbols => s_current == null ? null : s_current._numbers.Symbols;

    public static CultureInfo CreateSpecificCulture(string name) => new CultureInfo(name == "en" ? "en-US" : name);

    public static CultureInfo GetCultureInfo(string name)
    {
        var culture = new CultureInfo(name);
        culture._numbers.IsReadOnly = true;
        return culture;
    }

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : _numbers.GetFormat(formatType);

    public virtual object Clone() =>
        new CultureInfo(_name) { _numbers = (NumberFormatInfo)_numbers.Clone(), _dates = (DateTimeFormatInfo)_dates?.Clone() };

    public override bool Equals(object value) => value is CultureInfo other && _name == other._name;

    public override int GetHashCode() => _name.GetHashCode();

    public override string ToString() => _name;

    public virtual string DisplayName => EnglishName;

    public virtual string EnglishName => _name switch
    {
        "" => "Invariant Language (Invariant Country)",
        "en-US" => "English (United States)",
        "en-GB" => "English (United Kingdom)",
        _ => "English"
    };

    public virtual string TwoLetterISOLanguageName => _name.Length == 0 ? "iv" : "en";

    public virtual CompareInfo CompareInfo => new CompareInfo();

    public static CultureInfo InstalledUICulture => InvariantCulture;
}
