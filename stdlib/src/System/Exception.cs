using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Runtime.Serialization;
using Minics;

namespace System;

public class Exception
{
    /// <summary>The frames that the exception has passed through, which the runtime records.</summary>
    internal object _trace;

    /// <summary>Asks the next throw to extend the trace rather than replace it.</summary>
    internal bool _keepTrace;

    internal string _message;
    internal Exception _innerException;
    private IDictionary _data;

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

    public virtual IDictionary Data => _data ?? (_data = new Hashtable());

    public virtual string Source { get; set; }

    public virtual string HelpLink { get; set; }

    public int HResult { get => field != 0 ? field : (int)UsualResult(); set; }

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

    private uint UsualResult() => this switch
    {
        FileNotFoundException => 0x80070002,
        IOException => 0x80131620,
        FormatException => 0x80131537,
        ArgumentNullException or NullReferenceException => 0x80004003,
        ArgumentOutOfRangeException => 0x80131502,
        ArgumentException => 0x80070057,
        ObjectDisposedException => 0x80131622,
        InvalidOperationException => 0x80131509,
        IndexOutOfRangeException => 0x80131508,
        DivideByZeroException => 0x80020012,
        OverflowException => 0x80131516,
        ArithmeticException => 0x80070216,
        InvalidCastException => 0x80004002,
        NotSupportedException => 0x80131515,
        NotImplementedException => 0x80004001,
        KeyNotFoundException => 0x80131577,
        SystemException => 0x80131501,
        ApplicationException => 0x80131600,
        _ => 0x80131500
    };
}
