namespace System.Globalization;

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    public static NumberFormatInfo InvariantInfo => CultureInfo.InvariantCulture.NumberFormat;

    public static NumberFormatInfo CurrentInfo => CultureInfo.CurrentCulture.NumberFormat;

    /// <summary>The settings, in the order that the natives read them.</summary>
    private string[] _settings =
    {
        ".", ",", "2", ".", ",", "2", "\u00A4", "0", "0", "2", "0", "0", "-", "NaN", "Infinity", "-Infinity"
    };

    private string _symbols;

    public string NumberDecimalSeparator
    {
        get => _settings[0];
        set => Set(0, value);
    }

    public string NumberGroupSeparator
    {
        get => _settings[1];
        set => Set(1, value);
    }

    public string CurrencyDecimalSeparator
    {
        get => _settings[3];
        set => Set(3, value);
    }

    public string CurrencyGroupSeparator
    {
        get => _settings[4];
        set => Set(4, value);
    }

    public string CurrencySymbol
    {
        get => _settings[6];
        set => Set(6, value);
    }

    public string NegativeSign
    {
        get => _settings[12];
        set => Set(12, value);
    }

    public string NaNSymbol
    {
        get => _settings[13];
        set => Set(13, value);
    }

    public string PositiveInfinitySymbol
    {
        get => _settings[14];
        set => Set(14, value);
    }

    public string NegativeInfinitySymbol
    {
        get => _settings[15];
        set => Set(15, value);
    }

    public int NumberDecimalDigits
    {
        get => int.Parse(_settings[2]);
        set => Set(2, value.ToString());
    }

    public int CurrencyDecimalDigits
    {
        get => int.Parse(_settings[5]);
        set => Set(5, value.ToString());
    }

    public int CurrencyPositivePattern
    {
        get => int.Parse(_settings[7]);
        set => Set(7, value.ToString());
    }

    public int CurrencyNegativePattern
    {
        get => int.Parse(_settings[8]);
        set => Set(8, value.ToString());
    }

    public int PercentDecimalDigits
    {
        get => int.Parse(_settings[9]);
        set => Set(9, value.ToString());
    }

    public int PercentPositivePattern
    {
        get => int.Parse(_settings[10]);
        set => Set(10, value.ToString());
    }

    public int PercentNegativePattern
    {
        get => int.Parse(_settings[11]);
        set => Set(11, value.ToString());
    }

    public bool IsReadOnly { get; internal set; }

    /// <summary>The settings joined by NULs, or null while they are the invariant culture's.</summary>
    internal string Symbols => _symbols;

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        formatProvider is CultureInfo culture
            ? culture.NumberFormat
            : formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone() => new NumberFormatInfo { _settings = (string[])_settings.Clone(), _symbols = _symbols };

    private void Set(int index, string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        if (IsReadOnly)
            throw new InvalidOperationException("Instance is read-only.");
        _settings[index] = value;
        _symbols = string.Join('\0', _settings);
    }
}
