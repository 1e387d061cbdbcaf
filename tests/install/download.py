"""The project as somebody gets it from "Download ZIP"."""

import subprocess
import zipfile

from tools.environment import ROOT


def unzipped(folder):
    """Archives the working tree with git, as a forge does, and unpacks it as Finder does, with its modes."""
    git = ["git", f"--git-dir={folder / 'git'}", f"--work-tree={ROOT}"]
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "add", "--", ".", ":!tests", ":!docs"], cwd=ROOT, check=True, capture_output=True)
    tree = subprocess.check_output([*git, "write-tree"], text=True).strip()
    subprocess.run([*git, "archive", f"--output={folder / 'download.zip'}", tree], cwd=ROOT, check=True)
    project = folder / "Ana & José's games" / "tiltshot-main (1)"
    with zipfile.ZipFile(folder / "download.zip") as archive:
        for member in archive.infolist():
            archive.extract(member, project)
            if member.external_attr >> 16 & 0o100:
                (project / member.filename).chmod(0o755)
    return project
