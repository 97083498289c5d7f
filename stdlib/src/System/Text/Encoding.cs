using Minics;
using Minics.Encodings;

namespace System.Text;

/// <summary>
/// The library's own encodings convert spans, and their overloads for arrays call those. For an encoding that a program
/// defines it is the other way round.
/// </summary>
public abstract partial class Encoding : ICloneable
{
    private protected const int DoesNotFit = -1;

    private readonly int _codePage;
    private readonly bool _isBuiltIn;
    private readonly bool _extendsAscii;
    private readonly bool _hasPreamble;

    /// <summary>Each is null until it is set or needed.</summary>
    private protected EncoderFallback _encoderFallback;
    private DecoderFallback _decoderFallback;

    private bool _isWritable;

    protected Encoding() : this(0) { }

    protected Encoding(int codePage) : this(codePage, null, null) { }

    protected Encoding(int codePage, EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(codePage, nameof(codePage));
        _codePage = codePage;
        _encoderFallback = encoderFallback;
        _decoderFallback = decoderFallback;
    }

    private protected Encoding(int codePage, bool hasPreamble, bool isStrict)
    {
        _codePage = codePage;
        _isBuiltIn = true;
        _extendsAscii = Transcoding.ExtendsAscii(codePage);
        _hasPreamble = hasPreamble;
        if (isStrict)
        {
            _encoderFallback = EncoderFallback.ExceptionFallback;
            _decoderFallback = DecoderFallback.ExceptionFallback;
        }
    }

    public virtual int CodePage => _codePage;

    public virtual bool IsSingleByte => _isBuiltIn && _codePage is Transcoding.Ascii or Transcoding.Latin1;

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();

    public bool IsReadOnly => !_isWritable;

    public EncoderFallback EncoderFallback
    {
        get => _encoderFallback ??= new EncoderReplacementFallback(Replacement, isKnownGood: true);
        set => _encoderFallback = Settable(value);
    }

    public DecoderFallback DecoderFallback
    {
        get => _decoderFallback ??= new DecoderReplacementFallback(Replacement, isKnownGood: true);
        set => _decoderFallback = Settable(value);
    }

    /// <summary>The most characters that can stand in for one that is to be encoded.</summary>
    private protected int LongestEncoded => Math.Max(_encoderFallback?.MaxCharCount ?? 1, 1);

    private protected int LongestDecoded => Math.Max(_decoderFallback?.MaxCharCount ?? 1, 1);

    /// <summary>Whether ASCII needs no asking: no program's class has overridden how it is converted.</summary>
    private bool CopiesAscii => this is UTF8Encoding.UTF8EncodingSealed or ASCIIEncoding.ASCIIEncodingSealed;

    private string Replacement => _isBuiltIn && !IsSingleByte ? "\uFFFD" : "?";

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Convert(srcEncoding, dstEncoding, bytes, 0, Ranges.Whole(bytes, nameof(bytes)).Length);

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(srcEncoding, nameof(srcEncoding));
        ArgumentNullException.ThrowIfNull(dstEncoding, nameof(dstEncoding));
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        return dstEncoding.GetBytes(srcEncoding.GetChars(bytes, index, count));
    }

    public virtual byte[] GetPreamble() => _hasPreamble ? GetBytes("\uFEFF") : Array.Empty<byte>();

    public abstract int GetMaxByteCount(int charCount);

    public abstract int GetMaxCharCount(int byteCount);

    public virtual Encoder GetEncoder() =>
        _isBuiltIn ? new PieceEncoder(_codePage, EncoderFallback) : new StatelessEncoder(this);

    public virtual Decoder GetDecoder() =>
        _isBuiltIn ? new PieceDecoder(_codePage, DecoderFallback) : new StatelessDecoder(this);

    public bool IsAlwaysNormalized() => IsAlwaysNormalized(NormalizationForm.FormC);

    public virtual bool IsAlwaysNormalized(NormalizationForm form) =>
        this is Latin1Encoding && form == NormalizationForm.FormC;

    public override bool Equals(object value) =>
        value is Encoding other
        && _codePage == other._codePage
        && _hasPreamble == other._hasPreamble
        && EncoderFallback.Equals(other.EncoderFallback)
        && DecoderFallback.Equals(other.DecoderFallback);

    public override int GetHashCode() => _codePage;

    public virtual object Clone()
    {
        var copy = (Encoding)MemberwiseClone();
        copy._isWritable = true;
        return copy;
    }

    /// <summary>The longest result for some count of input.</summary>
    private protected static int Most(long result, int count, string parameter)
    {
        if (count < 0)
            throw Errors.Negative(parameter);
        return result <= int.MaxValue
            ? (int)result
            : throw new ArgumentOutOfRangeException(
                parameter, "The result is larger than what can be returned as an int.");
    }

    private T Settable<T>(T value) where T : class =>
        IsReadOnly ? throw Cultures.ReadOnly() : value ?? throw new ArgumentNullException(nameof(value));
}
