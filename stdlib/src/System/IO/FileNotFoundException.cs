namespace System.IO;

public class FileNotFoundException : IOException
{
    public FileNotFoundException() : base("Unable to find the specified file.") { }

    public FileNotFoundException(string message) : base(message) { }

    public FileNotFoundException(string message, Exception innerException) : base(message, innerException) { }

    public FileNotFoundException(string message, string fileName) : base(message) => FileName = fileName;

    public FileNotFoundException(string message, string fileName, Exception innerException)
        : base(message, innerException) =>
        FileName = fileName;

    public string FileName { get; }

    public string FusionLog => null;

    public override string Message =>
        _message == null && FileName != null
            ? "Could not load file or assembly '" + FileName + "'. The system cannot find the file specified.\n"
            : _message;

    public override string ToString()
    {
        string text = GetType().ToString() + ": " + Message;
        if (!string.IsNullOrEmpty(FileName))
            text += "\nFile name: '" + FileName + "'";
        if (InnerException != null)
            text += "\n ---> " + InnerException;
        return StackTrace == null ? text : text + "\n" + StackTrace;
    }
}
