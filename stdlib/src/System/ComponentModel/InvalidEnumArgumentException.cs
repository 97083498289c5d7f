namespace System.ComponentModel;

public class InvalidEnumArgumentException : ArgumentException
{
    public InvalidEnumArgumentException() { }

    public InvalidEnumArgumentException(string message) : base(message) { }

    public InvalidEnumArgumentException(string argumentName, int invalidValue, Type enumClass)
        : base(Describe(argumentName, invalidValue, enumClass), argumentName) { }

    private static string Describe(string argumentName, int invalidValue, Type enumClass)
    {
        ArgumentNullException.ThrowIfNull(enumClass, nameof(enumClass));
        return $"The value of argument '{argumentName}' ({invalidValue}) is invalid for Enum type '{enumClass.Name}'.";
    }
}
