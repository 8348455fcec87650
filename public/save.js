// Saves a file, for the app and for the rescue page.
(() => {
  const KEPT_MS = 60000;

  // An app on an iPhone's or iPad's Home Screen may save nothing through a link. One in a Mac's Dock downloads as usual.
  window.tallowSavesBySheet = () => {
    const isMac = navigator.userAgent.includes("Macintosh") && !navigator.maxTouchPoints;
    return Boolean(navigator.standalone) && !isMac && "share" in navigator;
  };

  window.tallowSave = async (file) => {
    if (window.tallowSavesBySheet()) return navigator.share({ files: [file] });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  };
})();
