using Minics;

namespace System.Globalization;

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private string[] _settings;

    public NumberFormatInfo() { }

    internal NumberFormatInfo(string settings) => Symbols = settings?.Replace('|', '\0');

    public static NumberFormatInfo InvariantInfo => CultureInfo.InvariantCulture.NumberFormat;
    public static NumberFormatInfo CurrentInfo => CultureInfo.CurrentCulture.NumberFormat;

    public string NumberDecimalSeparator { get => Settings[0]; set => Set(0, value); }
    public string NumberGroupSeparator { get => Settings[1]; set => Set(1, value); }
    public int[] NumberGroupSizes { get => Sizes(2); set => Set(2, string.Concat(value)); }
    public int NumberDecimalDigits { get => int.Parse(Settings[3]); set => Set(3, value.ToString()); }
    public int NumberNegativePattern { get => int.Parse(Settings[5]); set => Set(5, value.ToString()); }
    public string CurrencyDecimalSeparator { get => Settings[6]; set => Set(6, value); }
    public string CurrencyGroupSeparator { get => Settings[7]; set => Set(7, value); }
    public int[] CurrencyGroupSizes { get => Sizes(8); set => Set(8, string.Concat(value)); }
    public int CurrencyDecimalDigits { get => int.Parse(Settings[9]); set => Set(9, value.ToString()); }
    public int CurrencyPositivePattern { get => int.Parse(Settings[10]); set => Set(10, value.ToString()); }
    public int CurrencyNegativePattern { get => int.Parse(Settings[11]); set => Set(11, value.ToString()); }
    public string PercentDecimalSeparator { get => Settings[12]; set => Set(12, value); }
    public string PercentGroupSeparator { get => Settings[13]; set => Set(13, value); }
    public int[] PercentGroupSizes { get => Sizes(14); set => Set(14, string.Concat(value)); }
    public int PercentDecimalDigits { get => int.Parse(Settings[15]); set => Set(15, value.ToString()); }
    public int PercentPositivePattern { get => int.Parse(Settings[16]); set => Set(16, value.ToString()); }
    public int PercentNegativePattern { get => int.Parse(Settings[17]); set => Set(17, value.ToString()); }
    public string CurrencySymbol { get => Settings[18]; set => Set(18, value); }
    public string PercentSymbol { get => Settings[19]; set => Set(19, value); }
    public string NegativeSign { get => Settings[20]; set => Set(20, value); }
    public string NaNSymbol { get => Settings[21]; set => Set(21, value); }
    public string PositiveInfinitySymbol { get => Settings[22]; set => Set(22, value); }
    public string NegativeInfinitySymbol { get => Settings[23]; set => Set(23, value); }
    public bool IsReadOnly { get; internal set; }

    /// <summary>The settings joined by NULs, as the natives read them, or null while they are the invariant culture's.</summary>
    internal string Symbols { get; private set; }

    /// <summary>The last setting, which the cultures' rows leave out.</summary>
    public string PositiveSign
    {
        get => Settings.Length > 24 ? Settings[24] : "+";
        set
        {
            _settings = [.. Settings.AsSpan(0, 24), PositiveSign];
            Set(24, value);
        }
    }

    private string[] Settings => _settings ??= Symbols?.Split('\0') ?? CultureTable.Invariant.Split('\n')[1].Split('|');

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        formatProvider is CultureInfo culture
            ? culture.NumberFormat
            : formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;

    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi) =>
        new NumberFormatInfo { Symbols = nfi.Symbols, IsReadOnly = true };

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone() => new NumberFormatInfo { Symbols = Symbols };

    private int[] Sizes(int index) => Array.ConvertAll(Settings[index].ToCharArray(), digit => digit - '0');

    private void Set(int index, string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        if (IsReadOnly)
            throw new InvalidOperationException("Instance is read-only.");
        if (value.Contains('\0'))
            throw Errors.Unsupported("a NUL in a NumberFormatInfo");
        Settings[index] = value;
        Symbols = string.Join('\0', Settings);
    }
}
