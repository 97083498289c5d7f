using System;
using System.Linq;

namespace Minics.Uris;

/// <summary>Relative references: what one stands for beside a base (RFC 3986, section 5.2), and the reverse.</summary>
internal static class References
{
    private const UriComponents Server = UriComponents.SchemeAndServer | UriComponents.UserInfo;

    /// <summary>The text of the absolute URI.</summary>
    public static string Resolve(UriParts parts, string original, string reference)
    {
        if (reference is [<= ' ', ..] or [.., <= ' '])
            reference = reference.AsSpan().Trim(UriReader.WhiteSpace).ToString();
        if (reference == "")
            return parts.Get(UriComponents.AbsoluteUri, UriFormat.SafeUnescaped, isForDisplay: true);
        if (!parts.IsImplicit && reference[0] == '#')
            return parts.Get(UriComponents.AbsoluteUri & ~UriComponents.Fragment, UriFormat.UriEscaped) + reference;
        if (!parts.IsImplicit && reference[0] == '?' && parts.Scheme.Has(Syntax.Query))
            return parts.Get(Server | UriComponents.Path, UriFormat.UriEscaped) + reference;
        int colon = reference.AsSpan().IndexOfAny(@":/\?#");
        if (colon > 1 && reference[colon] == ':' && Scheme.IsName(reference.AsSpan(0, colon)))
        {
            if (parts.Scheme.Has(Syntax.Files) || Scheme.Named(reference.AsSpan(0, colon)) != parts.Scheme)
                return reference;
            reference = reference[(colon + 1)..];
        }
        if (reference == "")
            return original;
        return UriReader.IsSlash(reference[0]) ? FromRoot(parts, original, reference) : FromFolder(parts, reference);
    }

    /// <summary>The reference that leads from one path to another.</summary>
    public static string Difference(string from, string to, bool ignoresCase)
    {
        int shared = 0;
        int folder = 0;
        while (shared < from.Length && Chars.MatchesAt(to, shared, from.AsSpan(shared, 1), ignoresCase))
        {
            if (from[shared++] == '/')
                folder = shared;
        }
        if (shared == 0)
            return to;
        if (shared == from.Length && shared == to.Length)
            return "";
        string ups = string.Concat(Enumerable.Repeat("../", from.AsSpan(shared).Count('/')));
        return ups == "" && folder == to.Length ? "./" : ups + to[folder..];
    }

    /// <summary>A reference with a colon in its first segment would be taken to have a scheme.</summary>
    public static bool HasColonInFirstSegment(string reference) =>
        reference.IndexOfAny([':', '/', '?', '#']) is >= 0 and var index && reference[index] == ':';

    private static string FromRoot(UriParts parts, string original, string reference)
    {
        if (parts.PathKind == PathKind.Drive && !(reference.Length > 1 && UriReader.IsSlash(reference[1])))
        {
            int afterScheme = parts.IsImplicit ? 0 : original.IndexOf(':') + 1;
            return original[..(original.IndexOfAny([':', '|'], afterScheme) + 1)] + reference;
        }
        if (reference is [_, '/', ..])
            return parts.IsImplicit ? reference : parts.Scheme.Name + ":" + reference;
        if (parts.PathKind == PathKind.Share)
        {
            string path = parts.GetPath(parts.IsImplicit ? UriFormat.Unescaped : UriFormat.UriEscaped);
            return WithServer(parts, (path.IndexOf('/', 1) is >= 0 and var end ? path[..end] : path) + reference);
        }
        if (reference[0] == '\\' && parts.Scheme.Has(Syntax.Hierarchy))
            reference = "/" + reference[1..];
        return parts.Get(Server, UriFormat.UriEscaped) + reference;
    }

    private static string FromFolder(UriParts parts, string reference)
    {
        string path = parts.GetPath(parts.IsImplicit ? UriFormat.Unescaped : UriFormat.UriEscaped);
        ReadOnlySpan<char> delimiters = parts.IsImplicit ? "?" : parts.Scheme.Has(Syntax.Query) ? "?#" : "#";
        int end = reference.AsSpan().IndexOfAny(delimiters) is >= 0 and var index ? index : reference.Length;
        path = string.Concat(path.AsSpan(0, path.LastIndexOf('/') + 1), reference.AsSpan(0, end));
        if (parts.Scheme.Has(Syntax.Hierarchy) && !parts.KeepsBackslashes)
            path = path.Replace('\\', '/');
        if (path.IndexOf('/') is >= 0 and var root)
            path = path[..root] + UriParts.WithoutDotSegments(path[root..]);
        return WithServer(parts, path + reference[end..]);
    }

    private static string WithServer(UriParts parts, string path)
    {
        if (parts.IsImplicit)
            return parts.PathKind == PathKind.Share ? @"\\" + parts.Host + path : path;
        return parts.Get(Server, UriFormat.UriEscaped) + (parts.PathKind == PathKind.Drive ? "/" : "") + path;
    }
}
