namespace System;

public class ObjectDisposedException : InvalidOperationException
{
    private readonly string _objectName;

    public ObjectDisposedException(string objectName) : this(objectName, "Cannot access a disposed object.") { }

    public ObjectDisposedException(string objectName, string message) : base(message) => _objectName = objectName;

    public ObjectDisposedException(string message, Exception innerException) : base(message, innerException) { }

    public string ObjectName => _objectName ?? "";

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + _objectName + "'.";

    public static void ThrowIf(bool condition, object instance)
    {
        if (condition)
            throw new ObjectDisposedException(instance?.GetType().FullName);
    }

    public static void ThrowIf(bool condition, Type type)
    {
        if (condition)
            throw new ObjectDisposedException(type?.FullName);
    }
}
