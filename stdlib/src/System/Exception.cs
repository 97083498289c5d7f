using System.Collections;
using System.Runtime.Serialization;
using Minics;

namespace System;

public class Exception : ISerializableOnDotNet
{
    /// <summary>The frames that the exception has passed through, which the runtime records.</summary>
    internal object _trace;

    /// <summary>Asks the next throw to extend the trace rather than replace it.</summary>
    internal bool _keepTrace;

    internal string _message;
    internal Exception _innerException;
    private IDictionary _data;
    private int? _resultCode;

    public Exception() { }

    public Exception(string message) => _message = message;

    public Exception(string message, Exception innerException)
    {
        _message = message;
        _innerException = innerException;
    }

    public virtual string Message => _message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";

    public Exception InnerException => _innerException;

    public virtual string StackTrace => _trace == null ? null : Execution.DescribeTrace(_trace);

    public virtual IDictionary Data => _data ?? (_data = new ListDictionaryInternal());

    public virtual string Source
    {
        get => field ??= _trace == null ? null : Origins.AssemblyOf(_trace);
        set;
    }

    public virtual string HelpLink { get; set; }

    public int HResult
    {
        get => _resultCode ?? (int)ResultCodes.Of(this);
        set => _resultCode = value;
    }

    public virtual Exception GetBaseException()
    {
        Exception cause = this;
        while (cause._innerException != null)
            cause = cause._innerException;
        return cause;
    }

    public new Type GetType() => base.GetType();

    public override string ToString()
    {
        string text = GetType().ToString(), message = Message, trace = StackTrace;
        if (!string.IsNullOrEmpty(message))
            text += ": " + message;
        if (_innerException != null)
            text += "\n ---> " + _innerException.ToString() + "\n   --- End of inner exception stack trace ---";
        return trace == null ? text : text + "\n" + trace;
    }

    protected Exception(SerializationInfo info, StreamingContext context) =>
        throw Errors.Unsupported("binary serialisation");

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw Errors.Unsupported("binary serialisation");
}
