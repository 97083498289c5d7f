using Minics.Uris;

namespace System;

public class UriBuilder
{
    private string _scheme = "http";
    private string _userName = "";
    private string _password = "";
    private string _host = "localhost";
    private int _port = -1;
    private string _path = "/";
    private string _query = "";
    private string _fragment = "";

    /// <summary>Null after a change.</summary>
    private Uri _uri;

    public UriBuilder() { }

    public UriBuilder(string uri) : this(WithScheme(uri)) { }

    public UriBuilder(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri, nameof(uri));
        TakeParts(uri);
    }

    public UriBuilder(string schemeName, string hostName)
    {
        Scheme = schemeName;
        Host = hostName;
    }

    public UriBuilder(string scheme, string host, int portNumber) : this(scheme, host) => Port = portNumber;

    public UriBuilder(string scheme, string host, int port, string pathValue) : this(scheme, host, port) =>
        Path = pathValue;

    public UriBuilder(string scheme, string host, int port, string path, string extraValue)
        : this(scheme, host, port, path)
    {
        if (string.IsNullOrEmpty(extraValue))
            return;
        if (extraValue[0] is not ('?' or '#'))
            throw new ArgumentException("Extra portion of URI not valid.", nameof(extraValue));
        int hash = extraValue.IndexOf('#') is >= 0 and var index ? index : extraValue.Length;
        _query = hash > 1 ? extraValue[..hash] : "";
        _fragment = extraValue.Length - hash > 1 ? extraValue[hash..] : "";
    }

    public string Scheme
    {
        get => _scheme;
        set
        {
            string name = value ?? "";
            if (name.IndexOf(':') is >= 0 and var colon)
                name = name[..colon];
            if (!string.IsNullOrEmpty(value) && !Uri.CheckSchemeName(name))
                throw new ArgumentException("Invalid URI: The URI scheme is not valid.", nameof(value));
            Set(ref _scheme, name.ToLowerInvariant());
        }
    }

    public string UserName { get => _userName; set => Set(ref _userName, value ?? ""); }

    public string Password { get => _password; set => Set(ref _password, value ?? ""); }

    public string Host { get => _host; set => Set(ref _host, Bracketed(value ?? "")); }

    public int Port
    {
        get => _port;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, -1, nameof(value));
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, ushort.MaxValue, nameof(value));
            Set(ref _port, value);
        }
    }

    public string Path
    {
        get => _path;
        set => Set(ref _path, string.IsNullOrEmpty(value) ? "/" : Escaping.Escape(value.Replace('\\', '/'), "?#"));
    }

    public string Query { get => _query; set => Set(ref _query, Delimited('?', value)); }

    public string Fragment { get => _fragment; set => Set(ref _fragment, Delimited('#', value)); }

    /// <summary>Making it also brings the parts to their normal form.</summary>
    public Uri Uri
    {
        get
        {
            if (_uri is null)
                TakeParts(_uri = new Uri(ToString()));
            return _uri;
        }
    }

    public override bool Equals(object rparam) => rparam != null && Uri.Equals(rparam.ToString());

    public override int GetHashCode() => Uri.GetHashCode();

    public override string ToString()
    {
        if (_userName == "" && _password != "")
        {
            throw new UriFormatException(
                "Invalid URI: The username:password construct is badly formed.");
        }
        string scheme = _scheme == "" ? "" : _scheme + (HasSlashes() ? "://" : ":");
        string password = _password == "" ? "" : ":" + WithoutDelimiters(_password);
        string user = _userName == "" ? "" : WithoutDelimiters(_userName) + password + "@";
        string port = _host != "" && _port != -1 ? ":" + _port : "";
        string slash = _host != "" && _path != "" && _path[0] != '/' ? "/" : "";
        return scheme + user + _host + port + slash + _path + _query + _fragment;
    }

    private static Uri WithScheme(string text) =>
        new Uri(text, UriKind.RelativeOrAbsolute) is { IsAbsoluteUri: true } uri ? uri : new Uri("http://" + text);

    private static string Delimited(char delimiter, string value) =>
        string.IsNullOrEmpty(value) ? "" : value[0] == delimiter ? value : delimiter + value;

    private static string Bracketed(string host) => host.Contains(':') && host[0] != '[' ? "[" + host + "]" : host;

    private static string WithoutDelimiters(string text) =>
        text.Replace("/", "%2F").Replace(@"\", "%5C").Replace("?", "%3F").Replace("#", "%23").Replace("@", "%40");

    private bool HasSlashes()
    {
        Minics.Uris.Scheme scheme = Minics.Uris.Scheme.Named(_scheme);
        return scheme.Has(Syntax.Authority) || (_host != "" && scheme.Has(Syntax.OptionalAuthority));
    }

    private void Set<T>(ref T part, T value)
    {
        part = value;
        _uri = null;
    }

    private void TakeParts(Uri uri)
    {
        _scheme = uri.Scheme;
        _host = uri.Host;
        _port = uri.Port;
        _path = uri.AbsolutePath;
        _query = uri.Query;
        _fragment = uri.Fragment;
        string[] user = uri.UserInfo.Split(':', 2);
        _userName = user[0];
        _password = user.Length > 1 ? user[1] : "";
    }
}
