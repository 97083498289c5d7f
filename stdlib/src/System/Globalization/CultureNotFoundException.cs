namespace System.Globalization;

public class CultureNotFoundException : ArgumentException
{
    internal const string NotSupported = "Culture is not supported.";

    private readonly string _name;
    private readonly int? _id;

    public CultureNotFoundException() : base(NotSupported) { }

    public CultureNotFoundException(string message) : base(message ?? NotSupported) { }

    public CultureNotFoundException(string paramName, string message) : base(message ?? NotSupported, paramName) { }

    public CultureNotFoundException(string message, Exception innerException)
        : base(message ?? NotSupported, innerException) { }

    public CultureNotFoundException(string paramName, string invalidCultureName, string message)
        : this(paramName, message) => _name = invalidCultureName;

    public CultureNotFoundException(string message, string invalidCultureName, Exception innerException)
        : this(message, innerException) => _name = invalidCultureName;

    public CultureNotFoundException(string message, int invalidCultureId, Exception innerException)
        : this(message, innerException) => _id = invalidCultureId;

    public CultureNotFoundException(string paramName, int invalidCultureId, string message)
        : this(paramName, message) => _id = invalidCultureId;

    public virtual int? InvalidCultureId => _id;

    public virtual string InvalidCultureName => _name;

    public override string Message
    {
        get
        {
            if (_id == null && _name == null)
                return base.Message;
            string culture = _name ?? string.Format(CultureInfo.InvariantCulture, "{0} (0x{0:x4})", _id);
            return base.Message + "\n" + culture + " is an invalid culture identifier.";
        }
    }
}
