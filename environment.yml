# micromamba create -f environment.yml     (or: conda env create -f environment.yml)
# micromamba run -n puzzlelib puzzlelib lab
name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder reads only this form, and ignores ">="
  - anywidget>=0.9,<0.12
  - beautifulsoup4>=4.12
  - charset-normalizer>=3.3
  - cloudpickle>=3
  - ipykernel>=6.17
  - ipywidgets>=7.7.1
  - jinja2>=3.1
  - jupyterlab>=4.2,<5
  - loky>=3.4
  - matplotlib-base>=3.8
  - nbconvert>=7.16
  - nbval>=0.11
  - numpy>=1.26
  - pillow>=10.1
  - platformdirs>=3.3
  - psutil>=5.9
  - segno>=1.6
  - tqdm>=4.66
  - pip
  - pip:
      - argon2-cffi-bindings<26; sys_platform == 'darwin' and platform_machine == 'x86_64'
      - deno>=2.9,<3; platform_machine == 'x86_64' or platform_machine == 'AMD64' or platform_machine == 'aarch64' or platform_machine == 'arm64'
      - fsrs>=6,<7
      - jupyterlab-language-pack-fr-fr
      - latex2mathml>=3.77
      - nbconvert<7.18; (sys_platform == 'darwin' and platform_machine == 'x86_64') or platform_machine == 'ARM64'
      - python-sat>=1.8.dev13; sys_platform != 'win32' or platform_machine != 'ARM64'
      - --editable .
