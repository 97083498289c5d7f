using System.Text;
using Minics;

namespace System.Globalization;

/// <summary>The settings are numbered as `symbols.rs` reads them.</summary>
public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private const int MostDigits = 99;

    private readonly string _culture;
    private string[] _settings;
    private string[] _digits;

    /// <summary>Boxed, so that no thread sees it half written.</summary>
    private object _shapes;

    public NumberFormatInfo() : this("", false) { }

    internal NumberFormatInfo(string culture, bool isReadOnly)
    {
        _culture = culture;
        Symbols = culture._length == 0 ? "" : Cultures.Fact(culture, "symbols");
        IsReadOnly = isReadOnly;
    }

    public static NumberFormatInfo InvariantInfo => CultureInfo.InvariantCulture.NumberFormat;

    public static NumberFormatInfo CurrentInfo => CultureInfo.CurrentCulture.NumberFormat;

    public string NumberDecimalSeparator
    {
        get => Settings[0];
        set => SetPoint(0, value);
    }

    public string NumberGroupSeparator
    {
        get => Settings[1];
        set => Set(1, value);
    }

    public int[] NumberGroupSizes
    {
        get => Sizes(2);
        set => SetSizes(2, value);
    }

    public int NumberDecimalDigits
    {
        get => Cultures.ReadNumber(Settings[3]);
        set => SetNumber(3, value, MostDigits);
    }

    public int NumberNegativePattern
    {
        get => Cultures.ReadNumber(Settings[5]);
        set => SetNumber(5, value, 4);
    }

    public string CurrencyDecimalSeparator
    {
        get => Settings[6];
        set => SetPoint(6, value);
    }

    public string CurrencyGroupSeparator
    {
        get => Settings[7];
        set => Set(7, value);
    }

    public int[] CurrencyGroupSizes
    {
        get => Sizes(8);
        set => SetSizes(8, value);
    }

    public int CurrencyDecimalDigits
    {
        get => Cultures.ReadNumber(Settings[9]);
        set => SetNumber(9, value, MostDigits);
    }

    public int CurrencyPositivePattern
    {
        get => Cultures.ReadNumber(Settings[10]);
        set => SetNumber(10, value, 3);
    }

    public int CurrencyNegativePattern
    {
        get => Cultures.ReadNumber(Settings[11]);
        set => SetNumber(11, value, 16);
    }

    public string PercentDecimalSeparator
    {
        get => Settings[12];
        set => SetPoint(12, value);
    }

    public string PercentGroupSeparator
    {
        get => Settings[13];
        set => Set(13, value);
    }

    public int[] PercentGroupSizes
    {
        get => Sizes(14);
        set => SetSizes(14, value);
    }

    public int PercentDecimalDigits
    {
        get => Cultures.ReadNumber(Settings[15]);
        set => SetNumber(15, value, MostDigits);
    }

    public int PercentPositivePattern
    {
        get => Cultures.ReadNumber(Settings[16]);
        set => SetNumber(16, value, 3);
    }

    public int PercentNegativePattern
    {
        get => Cultures.ReadNumber(Settings[17]);
        set => SetNumber(17, value, 11);
    }

    public string CurrencySymbol
    {
        get => Settings[18];
        set => Set(18, value);
    }

    public string PercentSymbol
    {
        get => Settings[19];
        set => Set(19, value);
    }

    public string NegativeSign
    {
        get => Settings[20];
        set => Set(20, value);
    }

    public string NaNSymbol
    {
        get => Settings[21];
        set => Set(21, value);
    }

    public string PositiveInfinitySymbol
    {
        get => Settings[22];
        set => Set(22, value);
    }

    public string NegativeInfinitySymbol
    {
        get => Settings[23];
        set => Set(23, value);
    }

    public string PositiveSign
    {
        get => Settings[24];
        set => Set(24, value);
    }

    public string PerMilleSymbol
    {
        get => Settings[25];
        set => Set(25, value);
    }

    public string[] NativeDigits
    {
        get => [.. _digits ??= Cultures.List(_culture, "digits")];
        set
        {
            ThrowIfReadOnly();
            ArgumentNullException.ThrowIfNull(value, "nativeDig");
            if (value.Length != 10)
                throw new ArgumentException("The NativeDigits array must contain exactly ten members.", nameof(value));
            for (int digit = 0; digit < value.Length; digit++)
                CheckDigit(value[digit] ?? throw Cultures.NullElement(nameof(value)), digit);
            _digits = value;
        }
    }

    public DigitShapes DigitSubstitution
    {
        get => (DigitShapes)(_shapes ??= (DigitShapes)Cultures.Number(_culture, "shapes"));
        set
        {
            ThrowIfReadOnly();
            if (value is < DigitShapes.Context or > DigitShapes.NativeNational)
            {
                throw new ArgumentException(
                    "The DigitSubstitution property must be of a valid member of the DigitShapes enumeration. "
                        + "Valid entries include Context, NativeNational or None.",
                    nameof(value));
            }
            _shapes = value;
        }
    }

    public bool IsReadOnly { get; private set; }

    /// <summary>
    /// The settings joined by NULs, as the natives read them. Empty while they are the invariant ones.
    /// </summary>
    internal string Symbols { get; private set; }

    private string[] Settings =>
        _settings ??= Symbols == "" ? InvariantSettings[..] : Cultures.Items(Symbols, '\0');

    private static string[] InvariantSettings => field ??= Cultures.Items(Cultures.Fact("", "symbols"), '\0');

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        CultureInfo.Underived(formatProvider) is { } culture
            ? culture.NumberFormat
            : formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;

    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi)
    {
        ArgumentNullException.ThrowIfNull(nfi, nameof(nfi));
        NumberFormatInfo result = nfi.IsReadOnly ? nfi : (NumberFormatInfo)nfi.Clone();
        result.IsReadOnly = true;
        return result;
    }

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone()
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy._settings = null;
        copy.IsReadOnly = false;
        return copy;
    }

    private static void CheckDigit(string value, int digit)
    {
        bool isOneCharacter = value.Length == 1 || value.Length == 2 && char.IsSurrogatePair(value, 0);
        if (isOneCharacter && CharUnicodeInfo.GetDecimalDigitValue(value, 0) == digit)
            return;
        if (isOneCharacter && char.GetUnicodeCategory(value, 0) == UnicodeCategory.PrivateUse)
            return;
        throw new ArgumentException(
            "Each member of the NativeDigits array must be a single text element (one or more UTF-16 code points) "
                + "with a Unicode Nd (Number, Decimal Digit) property indicating it is a digit.",
            nameof(value));
    }

    private int[] Sizes(int index) => Array.ConvertAll(Settings[index].ToCharArray(), digit => digit - '0');

    private void SetSizes(int index, int[] value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        ThrowIfReadOnly();
        for (int i = 0; i < value.Length; i++)
        {
            if (value[i] > 9 || value[i] < (i == value.Length - 1 ? 0 : 1))
            {
                throw new ArgumentException(
                    "Every element in the value array should be between one and nine, except for the last element, "
                        + "which can be zero.",
                    nameof(value));
            }
        }
        Set(index, string.Concat(value));
    }

    private void SetNumber(int index, int value, int most)
    {
        if (value < 0 || value > most)
            throw Cultures.OutOfRange(nameof(value), value, 0, most);
        Set(index, value.ToString());
    }

    private void SetPoint(int index, string value)
    {
        ThrowIfReadOnly();
        ArgumentException.ThrowIfNullOrEmpty(value, nameof(value));
        Set(index, value);
    }

    private void Set(int index, string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        ThrowIfReadOnly();
        if (value.Contains('\0'))
            throw Errors.Unsupported("a NUL in a NumberFormatInfo");
        Settings[index] = value;
        Symbols = string.Join('\0', Settings);
    }

    private void ThrowIfReadOnly()
    {
        if (IsReadOnly)
            throw Cultures.ReadOnly();
    }
}
