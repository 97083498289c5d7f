using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

public class AggregateException : Exception
{
    private const string DefaultMessage = "One or more errors occurred.";

    private readonly Exception[] _causes;

    public AggregateException() : this(DefaultMessage) { }

    public AggregateException(string message) : this(message, Array.Empty<Exception>()) { }

    public AggregateException(string message, Exception innerException)
        : this(message, new[] { innerException ?? throw new ArgumentNullException(nameof(innerException)) }) { }

    public AggregateException(IEnumerable<Exception> innerExceptions) : this(DefaultMessage, innerExceptions) { }

    public AggregateException(params Exception[] innerExceptions) : this(DefaultMessage, innerExceptions) { }

    public AggregateException(string message, params Exception[] innerExceptions)
        : this(message, (IEnumerable<Exception>)innerExceptions) { }

    public AggregateException(string message, IEnumerable<Exception> innerExceptions) : base(message ?? DefaultMessage)
    {
        ArgumentNullException.ThrowIfNull(innerExceptions, nameof(innerExceptions));
        _causes = new List<Exception>(innerExceptions).ToArray();
        if (Array.Exists(_causes, cause => cause == null))
            throw new ArgumentException("An element of innerExceptions was null.");
        _innerException = _causes.Length > 0 ? _causes[0] : null;
    }

    public ReadOnlyCollection<Exception> InnerExceptions => new ReadOnlyCollection<Exception>(_causes);

    public override string Message
    {
        get
        {
            var text = new System.Text.StringBuilder(_message);
            foreach (Exception cause in _causes)
                text.Append(" (").Append(cause.Message).Append(')');
            return text.ToString();
        }
    }

    public override Exception GetBaseException()
    {
        Exception cause = this;
        while (cause is AggregateException group && group._causes.Length == 1)
            cause = group._causes[0];
        return cause;
    }

    public AggregateException Flatten()
    {
        var groups = new List<AggregateException> { this };
        var leaves = new List<Exception>();
        for (int i = 0; i < groups.Count; i++)
        {
            foreach (Exception cause in groups[i]._causes)
            {
                if (cause is AggregateException group)
                    groups.Add(group);
                else
                    leaves.Add(cause);
            }
        }
        return new AggregateException(GetType() == typeof(AggregateException) ? _message : Message, leaves);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        Exception[] unhandled = Array.FindAll(_causes, cause => !predicate(cause));
        if (unhandled.Length > 0)
            throw new AggregateException(Message, unhandled);
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 1; i < _causes.Length; i++)
            text += "\n ---> (Inner Exception #" + i + ") " + _causes[i].ToString() + "<---\n";
        return text;
    }
}
