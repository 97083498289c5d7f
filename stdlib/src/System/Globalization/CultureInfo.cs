using Minics;

namespace System.Globalization;

/// <summary>A culture is its name. Each fact is looked up when it is first needed.</summary>
public partial class CultureInfo : IFormatProvider, ICloneable
{
    private const int NoIdentifier = 4096;
    private const int EnglishKeyboard = 1033;

    /// <summary>The name, with its sort order.</summary>
    private readonly string _key;

    /// <summary>The name of the culture that sorts and changes case for this one.</summary>
    private string _textKey;
    private NumberFormatInfo _numbers;
    private DateTimeFormatInfo _dates;
    private TextInfo _text;
    private CompareInfo _order;
    private Calendar _calendar;
    private CultureInfo _parent;

    public CultureInfo(string name) : this(name, true) { }

    public CultureInfo(string name, bool useUserOverride)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        _key = _textKey = Resolve(name) ?? throw NotFound(name);
        UseUserOverride = useUserOverride && _key != "";
    }

    public CultureInfo(int culture) : this(culture, true) { }

    public CultureInfo(int culture, bool useUserOverride) : this(NameOf(culture), useUserOverride) { }

    /// <summary>A read-only culture, of a name that is already normalised.</summary>
    private CultureInfo(bool useUserOverride, string key)
    {
        _key = _textKey = key;
        UseUserOverride = useUserOverride;
        IsReadOnly = true;
    }

    public virtual string Name => _key.IndexOf('_') is > 0 and int sort && !IsNeutral ? _key[..sort] : _key;

    public virtual string EnglishName => Fact("english");

    public virtual string NativeName => Fact("native");

    public virtual string DisplayName
    {
        get
        {
            if (_key == "" || Cultures.IsInvariantMode())
                return Fact("english");
            string reader = CurrentUICulture._key == "" ? "en" : CurrentUICulture._key;
            string name = _key switch
            {
                "zh-CHS" or "zh-CHT" => IetfLanguageTag,
                _ => IsNeutral ? _key.Replace('_', '-') : _key
            };
            return Cultures.DisplayName(name, reader)
                ?? (reader == _key ? Fact("native") : null)
                ?? throw Errors.Unsupported("naming the culture '" + _key + "' in '" + reader + "'");
        }
    }

    public string IetfLanguageTag => Name switch
    {
        "zh-CHS" => "zh-Hans",
        "zh-CHT" => "zh-Hant",
        var name => name
    };

    public virtual string TwoLetterISOLanguageName => Fact("iso2");

    public virtual string ThreeLetterISOLanguageName => Fact("iso3");

    public virtual string ThreeLetterWindowsLanguageName => Fact("windows");

    public virtual int LCID => IdentifierOf(_key);

    public virtual int KeyboardLayoutId => IdentifierOf(_key) is not NoIdentifier and int id ? id : EnglishKeyboard;

    public virtual bool IsNeutralCulture => IsNeutral;

    public CultureTypes CultureTypes =>
        (IsNeutral ? CultureTypes.NeutralCultures : CultureTypes.SpecificCultures)
        | (IdentifierOf(_key) == NoIdentifier ? CultureTypes.UserCustomCulture : 0);

    public bool UseUserOverride { get; }

    public bool IsReadOnly { get; private set; }

    public virtual CultureInfo Parent =>
        _parent ??= Fact("parent") is not "" and string name
            ? new CultureInfo(name, UseUserOverride)
            : InvariantCulture;

    public virtual TextInfo TextInfo => _text ?? Once.Set(ref _text, new TextInfo(_textKey, IsReadOnly));

    public virtual CompareInfo CompareInfo => _order ??= new CompareInfo(_textKey);

    public virtual Calendar Calendar => _calendar ?? Once.Set(ref _calendar, NewCalendar(Fact("calendar"), IsReadOnly));

    public virtual Calendar[] OptionalCalendars =>
        Array.ConvertAll(Cultures.List(_key, "calendars"), kind => NewCalendar(kind, false));

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numbers ?? Once.Set(ref _numbers, new NumberFormatInfo(_key, IsReadOnly));
        set => _numbers = Settable(value);
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => _dates ?? Once.Set(ref _dates, new DateTimeFormatInfo(_key, Calendar, IsReadOnly));
        set => _dates = Settable(value);
    }

    private bool IsNeutral => Cultures.Flag(_key, "neutral");

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        ArgumentNullException.ThrowIfNull(ci, nameof(ci));
        if (ci.IsReadOnly)
            return ci;
        var copy = (CultureInfo)ci.MemberwiseClone();
        if (ci.GetType() != typeof(CultureInfo))
        {
            copy.DateTimeFormat = DateTimeFormatInfo.ReadOnly(ci.DateTimeFormat);
            copy.NumberFormat = NumberFormatInfo.ReadOnly(ci.NumberFormat);
        }
        copy._dates = copy._dates == null ? null : DateTimeFormatInfo.ReadOnly(copy._dates);
        copy._numbers = copy._numbers == null ? null : NumberFormatInfo.ReadOnly(copy._numbers);
        copy._text = copy._text == null ? null : TextInfo.ReadOnly(copy._text);
        copy._calendar = copy._calendar == null ? null : Calendar.ReadOnly(copy._calendar);
        copy.IsReadOnly = true;
        return copy;
    }

    public virtual object Clone()
    {
        var copy = (CultureInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        copy._dates = (DateTimeFormatInfo)_dates?.Clone();
        copy._numbers = (NumberFormatInfo)_numbers?.Clone();
        copy._text = (TextInfo)_text?.Clone();
        bool sharesCalendar = _dates != null && _dates.Calendar == _calendar;
        copy._calendar = sharesCalendar ? copy._dates.Calendar : (Calendar)_calendar?.Clone();
        if (GetType() != typeof(CultureInfo))
        {
            copy.DateTimeFormat = (DateTimeFormatInfo)DateTimeFormat.Clone();
            copy.NumberFormat = (NumberFormatInfo)NumberFormat.Clone();
        }
        return copy;
    }

    public virtual object GetFormat(Type formatType)
    {
        if (formatType == typeof(NumberFormatInfo))
            return NumberFormat;
        return formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : null;
    }

    public CultureInfo GetConsoleFallbackUICulture() => ReadOnly(new CultureInfo(Fact("console")));

    public override bool Equals(object value) =>
        value is CultureInfo other && Name == other.Name && CompareInfo.Equals(other.CompareInfo);

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;

    internal static int IdentifierOf(string key) =>
        key != "" && Cultures.IsInvariantMode() ? NoIdentifier : Cultures.Number(key, "lcid");

    private static Calendar NewCalendar(string kind, bool isReadOnly)
    {
        Calendar calendar = kind == "Gregorian" ? new GregorianCalendar() : NewOtherCalendar(kind);
        return isReadOnly ? Calendar.ReadOnly(calendar) : calendar;
    }

    private static Calendar NewOtherCalendar(string kind) => kind switch
    {
        "Hebrew" => new HebrewCalendar(),
        "Hijri" => new HijriCalendar(),
        "Japanese" => new JapaneseCalendar(),
        "Korean" => new KoreanCalendar(),
        "Persian" => new PersianCalendar(),
        "Taiwan" => new TaiwanCalendar(),
        "ThaiBuddhist" => new ThaiBuddhistCalendar(),
        "UmAlQura" => new UmAlQuraCalendar(),
        _ => throw Errors.Unsupported("the " + kind + " calendar")
    };

    private string Fact(string fact) => Cultures.Fact(_key, fact);

    private T Settable<T>(T value) where T : class
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return IsReadOnly ? throw Cultures.ReadOnly() : value;
    }
}
