using System.Collections.Generic;
using Minics.IO;

namespace System.IO;

public static partial class Directory
{
    public static string[] GetFiles(string path) => GetFiles(path, "*");

    public static string[] GetFiles(string path, string searchPattern) =>
        GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
        GetFiles(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetFiles(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Files, enumerationOptions).ToArray();

    public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) =>
        EnumerateFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateFiles(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Files, enumerationOptions);

    public static string[] GetDirectories(string path) => GetDirectories(path, "*");

    public static string[] GetDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
        GetDirectories(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetDirectories(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Folders, enumerationOptions).ToArray();

    public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");

    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
        EnumerateDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateDirectories(
        string path, string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateDirectories(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Folders, enumerationOptions);

    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");

    public static string[] GetFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        GetFileSystemEntries(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetFileSystemEntries(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Both, enumerationOptions).ToArray();

    public static IEnumerable<string> EnumerateFileSystemEntries(string path) => EnumerateFileSystemEntries(path, "*");

    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
        EnumerateFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFileSystemEntries(
        string path, string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemEntries(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateFileSystemEntries(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search(path, searchPattern, SearchTarget.Both, enumerationOptions);

    private static FolderSearch<string> Search(
        string path, string searchPattern, SearchTarget target, EnumerationOptions options) =>
        new FolderSearch<string>(path, searchPattern, target, options, (found, _) => found);
}
