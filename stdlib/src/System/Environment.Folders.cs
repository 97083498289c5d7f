using System.IO;
using Minics;
using Minics.IO;

namespace System;

/// <summary>The special folders, which follow the XDG base directory specification and user-dirs.dirs(5).</summary>
public static partial class Environment
{
    public enum SpecialFolder
    {
        Desktop = 0,
        Programs = 2,
        MyDocuments = 5,
        Personal = 5,
        Favorites = 6,
        Startup = 7,
        Recent = 8,
        SendTo = 9,
        StartMenu = 11,
        MyMusic = 13,
        MyVideos = 14,
        DesktopDirectory = 16,
        MyComputer = 17,
        NetworkShortcuts = 19,
        Fonts = 20,
        Templates = 21,
        CommonStartMenu = 22,
        CommonPrograms = 23,
        CommonStartup = 24,
        CommonDesktopDirectory = 25,
        ApplicationData = 26,
        PrinterShortcuts = 27,
        LocalApplicationData = 28,
        InternetCache = 32,
        Cookies = 33,
        History = 34,
        CommonApplicationData = 35,
        Windows = 36,
        System = 37,
        ProgramFiles = 38,
        MyPictures = 39,
        UserProfile = 40,
        SystemX86 = 41,
        ProgramFilesX86 = 42,
        CommonProgramFiles = 43,
        CommonProgramFilesX86 = 44,
        CommonTemplates = 45,
        CommonDocuments = 46,
        CommonAdminTools = 47,
        AdminTools = 48,
        CommonMusic = 53,
        CommonPictures = 54,
        CommonVideos = 55,
        Resources = 56,
        LocalizedResources = 57,
        CommonOemLinks = 58,
        CDBurning = 59,
    }

    public enum SpecialFolderOption
    {
        None = 0,
        DoNotVerify = 0x4000,
        Create = 0x8000,
    }

    private static string Home =>
        GetEnvironmentVariable("HOME") is { Length: > 0 } home ? home : Host.Account(wantsHome: true) ?? "/";

    private static string ConfigurationFolder => RootedVariable("XDG_CONFIG_HOME") ?? Path.Combine(Home, ".config");

    public static string GetFolderPath(SpecialFolder folder) => GetFolderPath(folder, SpecialFolderOption.None);

    public static string GetFolderPath(SpecialFolder folder, SpecialFolderOption option)
    {
        if (!Enum.IsDefined(folder))
            throw new ArgumentOutOfRangeException(nameof(folder), folder, "Illegal enum value: " + folder + ".");
        if (!Enum.IsDefined(option))
            throw new ArgumentOutOfRangeException(nameof(option), option, "Illegal enum value: " + option + ".");
        string path = PlaceOf(folder);
        if (path == "" || option == SpecialFolderOption.DoNotVerify || Entries.Allows(path, writing: false))
            return path;
        if (option == SpecialFolderOption.None)
            return "";
        Directory.CreateDirectory(path);
        return path;
    }

    private static string PlaceOf(SpecialFolder folder) => folder switch
    {
        SpecialFolder.UserProfile => Home,
        SpecialFolder.ApplicationData => ConfigurationFolder,
        SpecialFolder.LocalApplicationData => RootedVariable("XDG_DATA_HOME") ?? Path.Combine(Home, ".local/share"),
        SpecialFolder.Desktop or SpecialFolder.DesktopDirectory => UserFolder("XDG_DESKTOP_DIR", "Desktop"),
        SpecialFolder.MyDocuments => UserFolder("XDG_DOCUMENTS_DIR", "Documents"),
        SpecialFolder.MyMusic => UserFolder("XDG_MUSIC_DIR", "Music"),
        SpecialFolder.MyPictures => UserFolder("XDG_PICTURES_DIR", "Pictures"),
        SpecialFolder.MyVideos => UserFolder("XDG_VIDEOS_DIR", "Videos"),
        SpecialFolder.Templates => UserFolder("XDG_TEMPLATES_DIR", "Templates"),
        SpecialFolder.Fonts => Path.Combine(Home, ".fonts"),
        SpecialFolder.CommonApplicationData => "/usr/share",
        SpecialFolder.CommonTemplates => "/usr/share/templates",
        _ => ""
    };

    private static string RootedVariable(string name) => GetEnvironmentVariable(name) is ['/', ..] path ? path : null;

    /// <summary>A setting is a line such as `XDG_MUSIC_DIR="$HOME/Music"`, or one with a rooted path.</summary>
    private static string UserFolder(string key, string usualName)
    {
        const string InHome = "$HOME/";
        if (RootedVariable(key) is string chosen)
            return chosen;
        string settings = Path.Combine(ConfigurationFolder, "user-dirs.dirs");
        bool hasSettings = File.Exists(settings) && Entries.Allows(settings, writing: false);
        foreach (string line in hasSettings ? File.ReadAllLines(settings) : [])
        {
            if (line.Split('"') is not [var start, var path, _, ..] || start.Replace(" ", "").Trim() != key + "=")
                continue;
            if (Path.IsPathRooted(path))
                return path;
            if (path.StartsWith(InHome, StringComparison.Ordinal) && path != InHome)
                return Path.Combine(Home, path.Substring(InHome.Length));
        }
        return Path.Combine(Home, usualName);
    }
}
